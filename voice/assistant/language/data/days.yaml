# Days, periods and times. words.yaml explains the notation.

weekday: 'monday|tuesday|wednesday|thursday|friday|saturday|sunday'
month: 'january|february|march|april|may|june|july|august|september|october|november|december'
year: '20[0-9]{2}'
unit: 'days?|weeks?|months?|years?'
count: '\d{1,3}|(?:a )?couple(?: of)?|(?:a )?few|several|an?|one'
day_number: '[0-3]?\d(?:th)?'
date: '(?:<weekday> )?(?:(?:the )?<day_number> (?:of )?<month>(?: <year>)?|<month> (?:the )?<day_number>(?! <unit>)(?: <year>)?|the [0-3]?\dth(?: of this month)?)'
near_day: '(?:the )?day before yesterday|yesterday|(?:earlier )?today'
one_day: '<near_day>|<date>|<weekday>'
feast: '(?:easter(?: sunday)?|christmas(?: eve| day)?|boxing day|(?:the )?new years?(?: is)?(?: day)?)'
rolling: '(?:the|this|these|my(?= last (?:\S+ )?<unit> of)) (?:last|past)|past|last(?= \d| few| couple| several)|the previous(?= \d)'
lately: 'lately|nowadays|(?<!most )recently|of late|these days|in recent (?:days|weeks)'
a_month: '(?:last |this |the month of )?<month>(?: (?:of )?(?:<year>|last year|this year))?'
by_calendar: '(?:this|last|(?:the )?(?:previous|current)) (?:week|weekend|month|year)|the (?:week|weekend|month|year) before last|the weekend'
past: |-
  (?:the )?(?:(?:first|last)(?: <count>)? (?:days|weeks?) (?:of|in)|(?:start|beginning|middle|end) of|early|mid|late) (?:<a_month>|<by_calendar>|the (?:week|month|year))
  |the week of <date>|<near_day>|<date>|(?:this past |this |last |last week )?<weekday>(?: (?:of )?(?:last|this) week)?|<rolling> (?:24|48|72) hours|<rolling> (?:<count> )?<unit>|<by_calendar>|<lately>
  |<count> <unit> (?:ago|back)|<a_month>|<year>(?! (?:mg|ml|steps))|<feast>
stretch: '(?P<days><past>|(?<=days )(?:out )?of the (?:last|past) \d+(?! <unit>)|(?:(?<=in )|(?<=over )|(?<=for ))\d{1,3} <unit>|(?<=for )the (?:week|month|year)|(?<=my )(?:week|month)|\d{1,3} day(?= average))'
always: '^(?:overall|altogether|in total)$|ever(?! since)(?!.* (?:<past>|since))|(?:of )?all time|since i (?:started|began) (?:logging|tracking|recording|using (?:this|you|juno|the app)|(?:this|the|my) (?:journal|diary))|since the (?:start|beginning)(?! of)|on record'
day_range: '(?:between |from )?(?P<first>(?:the )?<day_number>) (?:and|to|until|till|through) (?P<last><date>)'
range: '(?:between |from |(?=<date> to <date>))(?P<first><past>) (?:to|until|till|through|and) (?P<last><past>)'
open_range: '(?:ever )?(?P<bound>since|after|before|prior to|up until|(?<!i )up to|until|till|from(?= <past> (?:on|onwards|to now|until now))|starting) (?P<days><past>)(?: onwards| to now| until now| on$)?'
part_of_a_near_day: 'last night|this (?:morning|afternoon|evening)|tonight|yesterday (?:morning|afternoon|evening|night)'
shift: '(?:the )?(?:(?:(?P<count><count>) )?(?P<unit><unit>|weekend|one) (?:before|prior|earlier|after|later)(?: to)?(?: that| then| it)?|(?:previous|following|preceding|prior) (?P<adjacent>day|week|month|year))|(?:before|after|since) (?:that|then)|(?:before|after|afterwards|beforehand|since)$'
same_days: '(?:(?:in|over|during|for|on) )?(?:that|the same|those) (?:time|period|days?|week|month)|then$'

# --- Around a change on the medicine list
a_medicine: '(?:(?:my|the|this|that|these|those|a) )?(?:(?:new|latest|higher|lower|old|last) )?(?:<medicine>(?: <form>)?|<form>|one)|it|them'
form: 'tablets?|pills?|meds?|medicines?|medications?|drugs?|prescription|treatment|dose|dosage'
start_words: 'start|started|starting|began|beginning|on|taking|added|adding|prescribed|switched to|switching to'
stop_words: 'stop|stopped|stopping|off|quit|quitting|discontinued|gave up'
dose_words: 'increased?|increasing|upped|upping|raised|raising|doubled|doubling|lowered|lowering|reduced|reducing|reduction|decreased?|cut|up|down|higher|lower|dose|dosage'
any_change: 'changed?|changing|changes|switch|switched|switching'
changes_it: |-
  (?:(?:i|we|they|my \w+|the \w+) )?(?:(?:have|was|got|first|had|am) )*(?:(?:started|starting|began|beginning|stopped|stopping|quit|quitting)(?: me)?(?: taking| on| using| to take)?|(?:went|going|been|being|put me|put|came|coming|come|gone|took me|getting) (?:on|off|up on|down on)
  |on|taking|added|adding|prescribed|increased|increasing|upped|upping|raised|raising|doubled|doubling|lowered|lowering|reduced|reducing|decreased|cut|changed|changing|switched(?: to)?|switching(?: to)?|discontinued|gave up)
around_medicine: |-
  (?:(?:the )?(?:first )?(?:(?P<count><count>) )?(?P<unit><unit>) )?(?:ever )?(?:before (?:and|vs|or|to|with) )?(?P<side>since|after|before|prior to|until|(?<=\w )on(?= (?:the|my|this) (?:new|higher|lower)))
   (?:<changes_it> (?:<a_medicine>(?: <form>| of <medicine>)?|(?:the |my )?(?P<unknown>[a-z]{4,}(?:ol|ine|in|ide|one|pam|pril|tan|mab|ex|ax|il|ium|ate|pant)))
  |<a_medicine> (?:(?:was|got|were) )?(?:changed?|changes|increased?|reduction|reduced|decreased?|went up|went down|started|stopped|switch|raised|lowered)
  |the (?:change|increase) (?:in|to|of) <a_medicine>|(?:(?:my|the) )?(?:new|higher|lower) (?:<form>|<medicine>)(?: of <medicine>)?|(?:(?<=since )|(?<=before )|(?<=and after )|(?<=vs after )|(?<=or after ))(?:the )?<medicine>|i (?:started|stopped)$)(?<!after taking it)

# --- To come
coming: '(?:the )?day after tomorrow|tomorrow|today|<date>|(?:this coming |this |next |coming )?<weekday>(?: next week)?|in <count> <unit>(?: time)?'
morning: 'mornings?|breakfast(?: time)?'
midday: 'lunch(?:time| time)?'
afternoon: 'afternoons?'
evening: 'evenings?|dinner(?:time| time)?|teatime'
night: 'nights?|nightly|bedtime|bed time|before bed'
part_of_day: '<morning>|<midday>|<afternoon>|<evening>|<night>'
in_a_part: 'in the|every|each|at|with|at the'
clock: |-
  (?:(?:at|around|for|by) (?:about |around )?)?(?P<named>noon|midday|midnight)
  |(?:(?:at|around|for|by) (?:about |around )?|(?<=◔ )(?:and )?|(?=\d+:\d\d|\S+ (?:am|pm|oclock|past)(?![^ ])))(?:(?P<by>0\.25|0\.5|5|10|20|25) (?:(?P<way>past|to) )|(?<=at )0\.5 (?=\d))?(?P<hour>\d{1,4}(?:[:.]\d\d)?)
  (?! (?:mg|mcg|ml|<unit>|times|hours|minutes|tablets)(?![^ ]))(?: oclock)?(?: (?P<half>am|pm)| (?:in the|at) (?P<part>morning|afternoon|evening|night))?
daily: '(?:every|each) (?:single )?day|(?<!twice )(?<!once )(?<!times )daily'
weekly: '(?:every week )?(?:(?:every|each) <weekday>|(?:on )?<weekday>s|weekly on <weekday>|(?:on )?<weekday>(?= (?:and )?<weekday>))(?: (?:and )?<weekday>s?)*'
weekday_run: '(?:from |every )?(?P<first><weekday>) (?:to|through) (?P<last><weekday>)'
odd_recurrence: 'every (?:other|second|\d\S*|few|hour|month|couple|year)|hourly|monthly|fortnightly|(?:once|twice) a (?:week|month)|except|apart from|but not|for (?:the next )?<count> <unit>|until|(?<!day )next (?:week|month)|(?:every week|weekly)(?! on)|<count> (?:<unit>|hours?|minutes) (?:before|after)'
