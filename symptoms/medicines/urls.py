from django.urls import path

from symptoms.medicines import views

urlpatterns = [
    path("", views.medicines, name="medicines"),
    path("add/", views.add, name="add_medicine"),
    path("<uuid:pk>/change/", views.change, name="change_medicine"),
    path("<uuid:pk>/stop/", views.stop, name="stop_medicine"),
    path("<uuid:pk>/fix/", views.fix, name="fix_medicine"),
    path("<uuid:pk>/remove/", views.remove, name="remove_medicine"),
]
