from voice.studies.models import Study, new_token


def publish_totals(*, study: Study) -> None:
    """Asked twice, it keeps the address that may already have been passed on."""
    Study.objects.filter(pk=study.pk, results_token="").update(results_token=new_token())


def unpublish_totals(*, study: Study) -> None:
    """The address never works again."""
    Study.objects.filter(pk=study.pk).update(results_token="")
