from html import unescape

from django.urls import reverse


def read(response):
    return " ".join(unescape(response.content.decode()).split())


def sees(browser, name, *args, **query):
    return read(browser.get(reverse(name, args=args), query))


def sends(browser, name, /, *args, **values):
    return read(browser.post(reverse(name, args=args), values, follow=True))


def as_shown(*forms):
    """What a browser would send for forms that nobody has touched."""
    values = {field.html_name: field.value() for form in forms for field in form}
    return {name: value for name, value in values.items() if value is not None}


def study_form(browser, name, *args):
    form = browser.get(reverse(name, args=args)).context["form"]
    return as_shown(form, *form.questions, *form.scales, form.questions.management_form, form.scales.management_form)


def voices(round):
    return [str(candidate.profile) for candidate in round.candidates.all()]
