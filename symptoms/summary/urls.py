from django.urls import path

from symptoms.summary import views

urlpatterns = [
    path("", views.summary, name="summary"),
    path("pdf/", views.request_pdf, name="request_summary_pdf"),
    path("pdf/<uuid:pk>/", views.pdf_progress, name="summary_pdf_progress"),
    path("pdf/<uuid:pk>/file/", views.pdf_file, name="summary_pdf"),
]
