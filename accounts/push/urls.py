from django.urls import path

from accounts.push import views

urlpatterns = [
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("service-worker.js", views.service_worker, name="service_worker"),
    path("offline/", views.offline, name="offline"),
    path("devices/", views.add_device, name="add_device"),
    path("devices/<uuid:pk>/remove/", views.remove_device, name="remove_device"),
]
