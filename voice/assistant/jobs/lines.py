"""What the assistant says about its own work. The tools word their results."""

# It has one wording, because the desk looks for it in what was played.
GO_AHEAD = "Shall I go ahead?"
NEEDS_A_YES = "I need a plain yes or no."
DECLINED = "Okay, I've changed nothing."
ALREADY_ANSWERED = "That has already been answered."
EXPIRED = "That was a while ago, so I've changed nothing. Ask me again if you'd like."
UNANSWERED = "I didn't get a yes in time for {what}, so I've changed nothing."
LIST_UPDATED = "I've updated your list: {what}."
LIST_MOVED_ON = "Your list has been edited since I asked, so I've left it as it is."

WHAT_I_CAN_DO = (
    "I couldn't work that one out. I can count, list or compare your entries, correct one, make a visit summary, "
    "share your journal, or set a reminder. You could ask how many headaches you had last week."
)
TOO_MANY_JOBS = "I already have {count} of your requests in hand, so I haven't taken that one. Ask again in a moment."
TOO_MANY_STEPS = "That's more than I can do at once, so I haven't started. Ask me for up to {count} things at a time."
FAILED = "Something went wrong with {what}. Please ask me again."
NOTHING_CHANGED = "Nothing was changed."
NOTHING_ELSE_CHANGED = "Nothing else was changed."
INTERRUPTED = "If you asked for more than that, please ask again."

CANCELLED = "Okay, I've cancelled {what}."
REST_CANCELLED = "It was too late to stop that part, but I've cancelled the rest."
TOO_LATE = "It's too late to cancel {what}, as it's already done."
ONLY_READ = "I'd already looked that up, and it changed nothing."
ALREADY_STOPPED = "I'd already stopped that."
NOTHING_TO_CANCEL = "I have nothing in hand to cancel."
TAKEN_BACK = "It was too late to stop that, so I've put it back as it was."
UNDONE = "Okay, I've put it back as it was."
# For what can't simply be put back.
WAYS_BACK = {"remind": "You can ask me to stop it.", "share": "You can withdraw it on the Sharing page."}

STILL_WORKING = "I'm still working on {what}."
MORE_WAITING = "There's more waiting after that."
NOTHING_IN_HAND = "I have nothing in hand at the moment."

_NAMES = {
    "correct": "the correction",
    "delete": "the deletion",
    "change_medicine": "the change to your medicine list",
    "summary": "your summary",
    "share": "the invitation",
    "remind": "the reminder",
    "reminders": "your request about reminders",
}


def name_of(tool: str) -> str:
    return _NAMES.get(tool, "your question") if tool else "your request"
