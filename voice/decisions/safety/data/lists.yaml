contrary: not|no|never|without|fine|ok|okay|but
other_part: knees?|hips?|back|legs?|feet|foot|head|stomach|joints?
person: mum|mom|mother|dad|father|grandfather|grandmother|sister|brother|husband|wife|friend|son|daughter|he|she
