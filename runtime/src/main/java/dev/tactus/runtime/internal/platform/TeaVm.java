package dev.tactus.runtime.internal.platform;

import org.teavm.interop.PlatformMarker;

/** TeaVM translates class files, and refuses a program that can reach what its class library lacks. */
final class TeaVm {
    private TeaVm() {}

    /** TeaVM replaces each call of this by true, and drops the dead branch before it looks for what is reached. */
    @PlatformMarker
    static boolean isHere() {
        return false;
    }
}
