package demo;

import dev.tactus.Phase;
import dev.tactus.phases.Draw;

final class Menu {
    final Object screen = new Object() {
        @Phase(Draw.class)
        void draw() {}
    };
}
