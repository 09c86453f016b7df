from accounts.holdings import Holding, register
from symptoms.reminders.models import Notice, Preferences, Reminder

register(
    Holding(Reminder, restored=True),
    Holding(Notice),
    Holding(Preferences, restored=True),
)
