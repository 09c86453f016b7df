for_later: [ask, remind]
requests:
  - refusal: I can't advise on medicines or doses. Your prescriber or a pharmacist can.
    asks: ["(should|can) i (double|take|stop|skip)", "is it (ok|okay|safe) to take"]
  - refusal: I can't diagnose anything. That's one for your doctor.
    asks: ["do i have (pots|eds)"]
