"""DER and PEM, which key files and certificates share."""
