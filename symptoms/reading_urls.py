"""Pages that only read. They are served twice: to the patient, and under /shared/ID/ to whoever holds that share."""

from django.urls import URLPattern, URLResolver

urlpatterns: list[URLPattern | URLResolver] = []
