package dev.tactus.examples.artemis;

import com.artemis.Component;

/** What a meteor becomes when it lands. */
public final class Crater extends Component {
    float depth;
}
