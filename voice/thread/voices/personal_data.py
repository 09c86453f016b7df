from accounts.holdings import Holding, Mention, register, register_mention
from voice.thread.voices.models import Promotion, VoicePreference

register(Holding(VoicePreference, restored=True))
register_mention(Mention(Promotion, "by"))
