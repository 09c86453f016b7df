from django.urls import path

from voice.studies.listening import views

urlpatterns = [
    path("<slug:token>/", views.listen, name="listen"),
    path("invited/<slug:code>/", views.listen_invited, name="listen_invited"),
]
