from django.dispatch import Signal

# Sent with `owner`, and `consents`: the set of Participation's fields that were just switched off. It is sent inside
# the withdrawal's transaction, so whatever a receiver deletes goes together with the consent.
withdrawn = Signal()
