package dev.tactus.sample;

/** An event. */
final class Hit {
    final int damage;

    Hit(int damage) {
        this.damage = damage;
    }
}
