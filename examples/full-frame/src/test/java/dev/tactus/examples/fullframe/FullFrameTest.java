package dev.tactus.examples.fullframe;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

final class FullFrameTest {
    /**
     * A frame of 1/50 s holds 4.8 physics steps, so frames take 4, 5, 5 and 5, and alpha falls by 0.2 in each. The fuse
     * is lit at 0.02 s of game time and ends at 0.06 s, which the pause puts off to frame 5. Sending is due at 0.05 s and
     * 0.10 s of real time. Each picture shows where the ball was interpolated to before its frame began.
     */
    @Test
    void everyPartRunsInItsPlaceAndAPauseHoldsOnlyTheSimulationAndTheFuse() {
        assertThat(String.join("\n", Main.play()) + "\n").isEqualTo("""
                Frame 1
                  UserInput      stick at 1.00
                  RenderStep     camera moves to 0.00
                  RenderStep     ball is 0.00 from the camera
                  PreRender      snapshot taken
                  Receive        a bomb with a fuse of 0.04 s
                  Physics        4 steps, ball at 0.03
                  Interpolate    alpha 0.80, ball at 0.03
                  Draw (joined)  ball at 0.00, seen from 0.00
                Frame 2
                  UserInput      stick at 1.00
                  RenderStep     camera moves to 0.01
                  RenderStep     ball is 0.03 from the camera
                  PreRender      snapshot taken
                  Physics        5 steps, ball at 0.12
                  Interpolate    alpha 0.60, ball at 0.11
                  Draw (joined)  ball at 0.03, seen from 0.01
                Frame 3, paused
                  UserInput      stick at 1.00
                  RenderStep     camera moves to 0.03
                  RenderStep     ball is 0.08 from the camera
                  PreRender      snapshot taken
                  Send           ball at 0.12
                  Draw (joined)  ball at 0.11, seen from 0.03
                Frame 4, paused
                  UserInput      stick at 1.00
                  RenderStep     camera moves to 0.04
                  RenderStep     ball is 0.07 from the camera
                  PreRender      snapshot taken
                  Draw (joined)  ball at 0.11, seen from 0.04
                Frame 5
                  UserInput      stick at 1.00
                  RenderStep     camera moves to 0.06
                  RenderStep     ball is 0.05 from the camera
                  PreRender      snapshot taken
                  ResumeTasks    the bomb explodes
                  Physics        5 steps, ball at 0.45
                  Interpolate    alpha 0.40, ball at 0.41
                  Send           ball at 0.45
                  Draw (joined)  ball at 0.11, seen from 0.06
                Frame 6
                  UserInput      stick at 1.00
                  RenderStep     camera moves to 0.13
                  RenderStep     ball is 0.28 from the camera
                  PreRender      snapshot taken
                  Physics        5 steps, ball at 0.18
                  PostPhysics    hit the wall at speed 18.00
                  Interpolate    alpha 0.20, ball at 0.24
                  Draw (joined)  ball at 0.41, seen from 0.13
                """);
    }
}
