#include "declining.h"

DECLINE(TIFFClientOpen)
DECLINE(TIFFClose)
DECLINE(TIFFGetField)
DECLINE(TIFFReadRGBAImageOriented)
DECLINE(TIFFSetErrorHandler)
