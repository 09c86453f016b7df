# The number that reaches an ambulance. A country that isn't listed is told to call "your local emergency number".
emergency:
  "112": >-
    AD AT AX BE BG CY CZ DE DK EE ES FI FO FR GE GF GL GP GR HR HU ID IN IS IT LI LT LU LV MC MD ME MK MQ MT NG NL PL
    PT RE RO RU SE SI SK TR KZ GH
  "911": AR AS BM BS CA CR DO EC GU HN JO KY MP MX PA PH PR PY SV US UY VE VI
  "999": BD BH GB GG GI HK IE IM JE KE MO MY QA
  "119": JP KR TW
  "000": AU
  "101": IL
  "103": BY UA
  "111": NZ
  "113": "NO"
  "115": IR VN
  "120": CN
  "123": CO EG
  "131": CL
  "144": CH
  "192": BR
  "194": RS
  "995": SG
  "997": SA
  "998": AE
  "1669": TH
  "1990": LK
  "10177": ZA

# [label, number]. A label is spoken as well as shown, so it holds no digits.
other:
  US:
    crisis: [the Suicide and Crisis Lifeline, "988"]
    poison: [Poison Control, 1-800-222-1222]
  CA:
    crisis: [the Suicide Crisis Helpline, "988"]
  GB:
    crisis: [Samaritans, 116 123]
    poison: [the NHS, "111"]
    advice: [the NHS, "111"]
  IE:
    crisis: [Samaritans, 116 123]
    poison: [the Poisons Information Centre, 01 809 2166]
  AU:
    crisis: [Lifeline, 13 11 14]
    poison: [the Poisons Information Centre, 13 11 26]
    advice: [Healthdirect, 1800 022 222]
  NZ:
    crisis: [Need to Talk, "1737"]
    poison: [the National Poisons Centre, 0800 764 766]
    advice: [Healthline, 0800 611 116]
  DE:
    crisis: [TelefonSeelsorge, 0800 111 0 111]
    advice: [the on-call doctor, 116 117]
  AT:
    crisis: [Telefonseelsorge, "142"]
  CH:
    crisis: [Die Dargebotene Hand, "143"]
    poison: [Tox Info Suisse, "145"]
  FR:
    crisis: [the suicide prevention line, "3114"]
  NL:
    crisis: [the suicide prevention line, "113"]
  ES:
    crisis: [the suicide prevention line, "024"]
  SE:
    crisis: [Mind, "90101"]
    advice: [Vårdguiden, "1177"]
  "NO":
    crisis: [Mental Helse, 116 123]
    advice: [the on-call doctor, 116 117]
  IN:
    crisis: [Tele MANAS, "14416"]
  SG:
    crisis: [Samaritans of Singapore, "1767"]
  BR:
    crisis: [CVV, "188"]
