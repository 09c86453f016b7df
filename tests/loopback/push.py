"""A push service and the browser behind it, written from RFC 8291 and RFC 8292."""

import json
import os
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

LARGEST_MESSAGE = 4096


def point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


class PushService:
    def __init__(self, port=0):
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.status, self.requests, self.shown = 201, [], []
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                self.send_response(service.receive(self.headers, body))
                self.send_header("Location", "/elsewhere")
                self.end_headers()

            def log_message(self, *_):
                pass

        self.server = HTTPServer(("127.0.0.1", port), Handler)
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    @property
    def subscription(self):
        public_key, secret = (urlsafe_b64encode(raw).decode().rstrip("=") for raw in (self.public, self.secret))
        address = f"http://127.0.0.1:{self.server.server_port}/send/abc"
        return {"address": address, "public_key": public_key, "secret": secret}

    def receive(self, headers, body):
        self.requests.append(headers)
        token, self.signed_with = headers["Authorization"].removeprefix("vapid t=").split(", k=")
        jwt.decode(token, point(urlsafe_b64decode(self.signed_with + "==")), ["ES256"], audience="http://127.0.0.1")
        if len(body) > LARGEST_MESSAGE:
            return 413
        if self.status == 201:
            self.shown.append(json.loads(self.decrypt(body)))
        return self.status

    def decrypt(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self.key.exchange(ec.ECDH(), point(sender))
        material = HKDF(SHA256(), 32, self.secret, b"WebPush: info\0" + self.public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        return AESGCM(key).decrypt(nonce, sealed, None).removesuffix(b"\x02")

    def close(self):
        self.server.shutdown()
        self.server.server_close()
