package dev.tactus.examples.artemis;

import com.artemis.Component;

/** What is still falling, in metres and seconds. */
public final class Meteor extends Component {
    float height;
    float speed;
}
