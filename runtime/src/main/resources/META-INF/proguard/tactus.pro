# JSpecify's annotations are for compilers, and are not shipped.
-dontwarn org.jspecify.annotations.**
