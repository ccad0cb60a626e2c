# These annotations are for compilers, and are not shipped.
-dontwarn org.jetbrains.annotations.Nullable
-dontwarn org.jspecify.annotations.**
-dontwarn org.teavm.interop.PlatformMarker
