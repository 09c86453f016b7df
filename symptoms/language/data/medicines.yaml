propranolol: inderal | 5-160
midodrine: "| 1.25-15"
ibuprofen: advil, nurofen | 100-800
paracetamol: tylenol, acetaminophen | 250-1300
fludrocortisone: florinef | 0.025-0.4
ivabradine: "| 1.25-10"
