from django.db.models import Q

from accounts.holdings import Holding, Mention, register, register_mention
from voice.thread.voices.models import Promotion, VoicePreference

register(Holding(VoicePreference, restored=True, shared={"profile": Q(offered=True)}))
register_mention(Mention(Promotion, "by"))
