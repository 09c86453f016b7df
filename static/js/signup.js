// Fills in the time zone and the country, unless they are chosen already.
const places = JSON.parse(document.getElementById("places").textContent);
const { timezone, country } = document.getElementById("id_timezone").form.elements;

// The zone comes first, because en-US is the language of many browsers outside the United States.
const countryOf = (zone) => places[zone]?.[1] ?? new Intl.Locale(navigator.language).region ?? "";

if (!timezone.value) {
  const reported = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zone = places[reported]?.[0] ?? reported;
  if (![...timezone.options].some(({ value }) => value === zone)) timezone.add(new Option(zone, zone));
  timezone.value = zone;
}

let countryChosen = Boolean(country.value);
const suggestCountry = () => countryChosen || (country.value = countryOf(timezone.value));
country.addEventListener("change", () => (countryChosen = true));
timezone.addEventListener("change", suggestCountry);
suggestCountry();
