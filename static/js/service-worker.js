// Shows notifications and answers their buttons. It keeps only the offline page: never a journal's.
const CACHE = "offline";
const OFFLINE = "/offline/";
const KEPT = [OFFLINE, "/static/css/tokens.css", "/static/css/base.css", "/static/css/components.css"];
const PICTURES = { icon: "/static/app/icon-192.png", badge: "/static/app/badge.png" };

self.addEventListener("install", (event) => {
  const requests = KEPT.map((path) => new Request(path, { credentials: "omit" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
  self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.mode === "navigate" ? OFFLINE : new URL(request.url).pathname;
  if (request.method !== "GET" || !KEPT.includes(path)) return;
  event.respondWith(fetch(request).catch(() => caches.match(path, { ignoreVary: true })));
});

self.addEventListener("push", (event) => event.waitUntil(show(event.data.json()).then(tellPages)));

self.addEventListener("notificationclick", (event) => {
  const { action, notification } = event;
  notification.close();
  event.waitUntil(action ? reply(notification.data, action) : openPage(notification.data.page));
});

function show(message) {
  const { title, body, tag } = message;
  const actions = message.actions.slice(0, Notification.maxActions ?? 0);
  const options = { ...PICTURES, body, tag, actions, data: message, requireInteraction: true };
  return self.registration.showNotification(title, options);
}

async function reply(message, action) {
  const body = new URLSearchParams({ ticket: message.ticket, reply: action });
  const response = await fetch(message.replyTo, { method: "POST", body, credentials: "omit" }).catch(() => null);
  if (response?.ok) return tellPages();
  // A tap that was lost must not pass for a dose that was logged.
  const refusal = await response?.json().catch(() => null);
  if (refusal) return show({ ...message, body: refusal.error, tag: "refused", actions: [] });
  return show({ ...message, body: message.failed });
}

async function tellPages() {
  for (const page of await self.clients.matchAll()) page.postMessage("reminders");
}

// Never by steering another of Juno's pages there, which might be in a call.
async function openPage(path) {
  const page = (await self.clients.matchAll()).find(({ url }) => new URL(url).pathname === path);
  return page ? page.focus() : self.clients.openWindow(path);
}
