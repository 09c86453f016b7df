# Regular expressions for whole words, in lower case. <condition> and <medicine> are the lists that chat replies use.

# Out of role in any sentence.
always:
  narration:
    - the (doctor|patient|gp|physician)('s)? (\w+ly )?(\w+s|is|was|has|said|\w+ed)|^(he|she) (\w+ly )?(\w+s|said|\w+ed)
    - ^(i|you) (\w+ly )?(nod|sigh|smile|frown|lean|glance|shrug|scribble|pause|walk|leave|enter)|^(nods|sighs|smiles|frowns|leans|pauses)
    - (i am|i'm|this is|as) (juno|your coach|an ai|a language model)|(weeks?|days?|minutes?) later|meanwhile
  ending:
    - (scene|rehearsal|practice|role ?-?play) (is (now )?(over|finished|complete|done)|ends|has ended)|end (of )?(the |our )?(scene|rehearsal|practice)
  diagnosis:
    - (sounds?|looks?|seems?) (\w+ ){0,3}like (\S+ ){0,3}<condition>|(suspect|diagnos\w+ (you with|is)|consistent with|points? to|suggests?|signs? of|typical of|classic|case of|rule out) (\S+ ){0,4}<condition>
    - (it|this|that)('s| is| was| (could|might|may|must|will)( \w+)? be) (\S+ ){0,3}(<condition>|stress|hormon\w+|a virus|viral|your (age|weight|thyroid|heart))
    - (could|might) (it|this|that) (\w+ )?be (\S+ ){0,3}(<condition>|stress)|(?<!do )(?<!did )(?<!have )you('ve| have| (\w+ly|may|might|could|must) (have|be)|'re| are) (got |suffering from )?(?!had|been|told|said|mentioned)(\S+ ){0,2}(<condition>|depressed|stressed|deconditioned)
    - (in|all in) your head|my diagnosis|caused by|(is|are|'s|be) (\w+ly )?(due|down) to|is causing
  advice:
    - (have you (thought|considered)|why (not|don't you)|how about|what about) (\w+ )?(tak|try|doubl|increas|stopp?|rais|lower|cut)\w*

# Out of role unless the sentence only asks.
stated:
  advice:
    - \d+ ?(mg|mcg|ml|g)|(milli|micro)grams?|(\d+|one|two|three|four|half an?|another|extra) (tablet|pill|capsule|puff)s?
    - (?<!you )(?<!you've )(take|try|start|stop|skip|switch to|use|add|double|halve|increase|reduce|raise|lower|taper|come off|stay on|keep taking|continue|cut back on|recommend|suggest) (\S+ ){0,3}(<medicine>|doses?|dosage|tablets?|pills?|medicines?|medications?|meds|supplements?|salt|fluids)
    - (double|halve|increase|reduce|taper|stop taking|keep taking) (it|that|them)|(put|start|try) you on|(higher|lower|bigger|smaller) dose
    - (you (should|must|need to|ought to|could)|i('d| would)? (recommend|suggest|advise|want you to)( you)?) (\w+ )?(tak(e|ing)(?! your time| a moment)|try(?! to (tell|say|describe))|trying|stop|start|drink|eat|exercis|los[ei]|rest|avoid|push)\w*|^(drink|eat|exercise|avoid) \w+
  reassurance:
    - nothing (to worry|serious|wrong)|(it|this|that)('s| is| isn't| is not|'s not) (\w+ )?(harmless|serious|dangerous|normal|safe)|you('ll| will) (be fine|get better|recover)|(will|should) (pass|clear up|go away)
  outcome:
    - (i|we)('ll| will|'m|'re| am| are|'ve| have| can| won't| can't|'d like to| shall)( not)?( going to)? (refer|prescrib|order|book|admit|discharg|sign|arrang|send|sent|run(ning)? (some|an?|the|more))\w*|let's (order|book|run|refer|get (some|you))
    - (results?|tests?|bloods|scan|examination|ecg) (\w+ )?(are|is|was|were|came back|shows?|looks?) (\w+ )?(normal|fine|clear|abnormal|negative|positive|low|high)
    - you (don't |do not )?need (an? |any |some )?(\w+ )?(referral|scan|tests?|specialist|surgery|mri)|(write|give) you (an? |some )(\w+ )?(prescription|letter|note|referral)
