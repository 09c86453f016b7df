"""A provider that failed for good is left alone, for everyone, until something has changed."""

from dataclasses import astuple
from datetime import timedelta

from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from voice.engines.endpoints import ACCOUNT_CODES, fault_for
from voice.providers.catalogue import Service, configured_services
from voice.providers.models import ProviderFault

SUSPENSION = timedelta(hours=1)
MOST_FAULTS = 100


def record_fault(*, provider: str, purpose: str, code: str, fatal: bool, model: str = "") -> None:
    """Naming the model spares the provider's other models from a fault that concerns only this one."""
    latest = {"fatal": fatal, "setup": _setup(provider, configured_services()), "last_at": timezone.now()}
    _, created = ProviderFault.objects.update_or_create(
        provider=provider,
        purpose=purpose,
        model=model,
        code=fault_for(code).code,
        defaults=latest | {"count": F("count") + 1},
        create_defaults=latest,
    )
    if created:
        surplus = ProviderFault.objects.order_by("-fatal", "-last_at").values_list("pk", flat=True)[MOST_FAULTS:]
        ProviderFault.objects.filter(pk__in=list(surplus)).delete()


def clear_faults(*, service: Service) -> None:
    """For a service that has just been seen to work."""
    fatal = ProviderFault.objects.filter(fatal=True)
    fatal.filter(pk__in=[fault.pk for fault in fatal if concerns(fault, service)]).delete()


def suspensions(services: list[Service]) -> list[ProviderFault]:
    recent = ProviderFault.objects.filter(fatal=True, last_at__gt=timezone.now() - SUSPENSION)
    return [fault for fault in recent if setup_unchanged(fault, services)]


def setup_unchanged(fault: ProviderFault, services: list[Service]) -> bool:
    return fault.setup == _setup(fault.provider, services)


def working(services: list[Service]) -> list[Service]:
    faults = suspensions(services)
    return [service for service in services if not any(concerns(fault, service) for fault in faults)]


def concerns(fault: ProviderFault, service: Service) -> bool:
    same_use = fault.purpose == service.purpose and fault.model in ("", service.endpoint.model)
    return fault.provider == service.endpoint.provider and (fault.code in ACCOUNT_CODES or same_use)


def _setup(provider: str, services: list[Service]) -> str:
    endpoints = [astuple(service.endpoint) for service in services if service.endpoint.provider == provider]
    return salted_hmac("juno.providers.setup", repr(endpoints), algorithm="sha256").hexdigest()
