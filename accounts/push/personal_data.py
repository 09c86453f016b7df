from accounts.holdings import Holding, register
from accounts.push.models import Device

register(Holding(Device, withheld=("address", "public_key", "secret")))
