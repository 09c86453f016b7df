from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def talk(request: HttpRequest) -> HttpResponse:
    return render(request, "talk/talk.html")
