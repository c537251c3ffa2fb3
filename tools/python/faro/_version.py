"""The release of Faro whose headers this package mirrors."""

VERSION = "0.1.0"
