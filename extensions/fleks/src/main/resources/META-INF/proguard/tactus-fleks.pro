# ScheduledWorld asks by name which of these a system overrides.
-keepclassmembernames class * extends com.github.quillraven.fleks.IntervalSystem {
    void onUpdate();
    void onAlpha*(...);
}
