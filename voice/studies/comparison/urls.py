from django.urls import path

from voice.studies.comparison import views

urlpatterns = [
    path("", views.comparison, name="comparison"),
    path("run/", views.run_comparison, name="run_comparison"),
    path("prices/", views.model_prices, name="model_prices"),
    path("promote/", views.promote_model, name="promote_model"),
    path("next/<slug:source>/", views.next_pair, name="next_pair"),
    path("pairs/<uuid:pk>/", views.blind_pair, name="blind_pair"),
]
