# The profiler does without these where they are missing, as on Android.
-dontwarn java.lang.management.**
-dontwarn com.sun.management.**
