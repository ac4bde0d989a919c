"""The bank's TLS key. A station knows its bank by this key alone."""

import secrets
import ssl
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.types import CertificatePublicKeyTypes

from risa_desktop.floor.bank.transaction import BankTransaction

Key = ec.EllipticCurvePrivateKey

_FOREVER = datetime(2000, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)


def bank_key(transaction: BankTransaction) -> Key:
    """Derived from the evening's secret, so every backup and every bank process has the same."""
    digits = transaction.sign_lasting("tls key", 1) + transaction.sign_lasting("tls key", 2)
    return ec.derive_private_key(int(digits, 16) // 2 + 1, ec.SECP256R1())


def fingerprint_of(key: CertificatePublicKeyTypes) -> str:
    encoded = key.public_bytes(
        serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
    )
    return sha256(encoded).hexdigest()


def fingerprint_in(certificate: bytes) -> str:
    return fingerprint_of(x509.load_der_x509_certificate(certificate).public_key())


def server_context(key: Key, valid: tuple[datetime, datetime] = _FOREVER) -> ssl.SSLContext:
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Risa bank")])
    certificate = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), *valid
    ).sign(key, hashes.SHA256())
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0  # no session is resumed: each connection shows the key
    # `ssl` loads a key only from a file, so the key passes through one, encrypted.
    password = secrets.token_hex().encode()
    locked = key.private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.BestAvailableEncryption(password),
    )
    with TemporaryDirectory() as folder:
        file = Path(folder, "bank.pem")
        file.write_bytes(locked + certificate.public_bytes(serialization.Encoding.PEM))
        context.load_cert_chain(file, password=password)
    return context
