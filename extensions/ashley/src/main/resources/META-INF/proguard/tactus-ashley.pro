# A save reads each system's private switch, which it finds by its type.
-keep,allowobfuscation class com.badlogic.ashley.core.EntitySystem {
    boolean processing;
}
