from django.urls import path

from symptoms.exchange.pages import exporting, importing, uploading

urlpatterns = [
    path("", uploading.your_data, name="your_data"),
    path("uploads/<uuid:upload>/", uploading.upload_piece, name="upload_piece"),
    path("uploads/<uuid:upload>/finish/", uploading.finish_upload, name="finish_upload"),
    path("imports/<uuid:pk>/", importing.show_import, name="import"),
    path("imports/<uuid:pk>/progress/", importing.import_progress, name="import_progress"),
    path("imports/<uuid:pk>/answers/", importing.answer_import, name="answer_import"),
    path("imports/<uuid:pk>/confirm/", importing.confirm_import, name="confirm_import"),
    path("imports/<uuid:pk>/cancel/", importing.cancel_import, name="cancel_import"),
    path("imports/<uuid:pk>/undo/", importing.undo_import, name="undo_import"),
    path("downloads/", exporting.request_download, name="request_download"),
    path("downloads/<uuid:pk>/", exporting.download_progress, name="download_progress"),
    path("downloads/<uuid:pk>/file/", exporting.download_file, name="download_file"),
    path("downloads/<uuid:pk>/discard/", exporting.discard_download, name="discard_download"),
]
