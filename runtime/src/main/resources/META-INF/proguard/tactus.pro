# These annotations are for compilers, and are not shipped.
-dontwarn org.jspecify.annotations.**
-dontwarn org.teavm.interop.PlatformMarker
