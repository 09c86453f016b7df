from django import template

from voice.studies.experiments.trials import plots, wording

register = template.Library()

register.filter("trial_verdict", wording.verdict_of)
register.filter("headcount", wording.headcount)
register.filter("level_plot", plots.level_plot)
register.filter("lead_plot", plots.lead_plot)
