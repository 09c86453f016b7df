from accounts.holdings import Holding, register
from voice.thread.voices.models import VoicePreference

register(Holding(VoicePreference, restored=True))
