package dev.tactus.sample;

import dev.tactus.phases.Animate;
import dev.tactus.phases.Cleanup;
import dev.tactus.phases.Draw;
import dev.tactus.phases.First;
import dev.tactus.phases.Heartbeat;
import dev.tactus.phases.Interpolate;
import dev.tactus.phases.Last;
import dev.tactus.phases.Physics;
import dev.tactus.phases.PostPhysics;
import dev.tactus.phases.PostSimulation;
import dev.tactus.phases.PostStartup;
import dev.tactus.phases.PostUpdate;
import dev.tactus.phases.PreAnimation;
import dev.tactus.phases.PreRender;
import dev.tactus.phases.PreSimulation;
import dev.tactus.phases.PreStartup;
import dev.tactus.phases.PreUpdate;
import dev.tactus.phases.Receive;
import dev.tactus.phases.RenderStep;
import dev.tactus.phases.ResumeTasks;
import dev.tactus.phases.Send;
import dev.tactus.phases.Shutdown;
import dev.tactus.phases.Simulation;
import dev.tactus.phases.StandardFrame;
import dev.tactus.phases.Startup;
import dev.tactus.phases.StartupPipeline;
import dev.tactus.phases.Update;
import dev.tactus.phases.UpdatePipeline;
import dev.tactus.phases.UserInput;
import dev.tactus.runtime.internal.AbstractDispatcher;
import dev.tactus.runtime.internal.Generated;
import dev.tactus.runtime.internal.plan.CompiledPlan;
import dev.tactus.runtime.internal.plan.Control;
import java.util.Objects;

/**
 * Runs the schedule of {@code Stopwatch}. Tactus generates this class: change the annotations instead.
 *
 * <p>The frame:
 * <pre>
 * {@link StandardFrame}
 *   {@link Simulation}  (pausable)
 *     {@link Heartbeat}
 *       {@link UpdatePipeline}
 *         {@link Update}
 *           {@link Stopwatch#tick}
 * </pre>
 */
@Generated
@SuppressWarnings({"deprecation", "exports", "rawtypes", "removal", "unchecked"})
final class StopwatchDispatcher extends AbstractDispatcher {
  private final Stopwatch stopwatch;

  /**
   * Builds a dispatcher on the resources of this root.
   */
  public StopwatchDispatcher(Stopwatch stopwatch) {
    Objects.requireNonNull(stopwatch, "The root is null.");
    this.stopwatch = stopwatch;
  }

  @Override
  protected void runFrame() {
    standardFrame();
  }

  private void standardFrame() {
    if (gameTime.isRunning()) {
      simulation(gameTime.floatDt());
    }
  }

  private void simulation(float dt) {
    heartbeat(dt);
  }

  private void heartbeat(float dt) {
    updatePipeline(dt);
  }

  private void updatePipeline(float dt) {
    update(dt);
  }

  private void update(float dt) {
    stopwatch.tick(dt);
  }

  @Override
  protected void runPhase(Class<?> phase) {
    if (phase == StandardFrame.class) {
      standardFrame();
    }
    if (phase == Simulation.class) {
      if (gameTime.isRunning()) {
        simulation(gameTime.floatDt());
      }
    }
    if (phase == Heartbeat.class) {
      if (gameTime.isRunning()) {
        heartbeat(gameTime.floatDt());
      }
    }
    if (phase == UpdatePipeline.class) {
      if (gameTime.isRunning()) {
        updatePipeline(gameTime.floatDt());
      }
    }
    if (phase == Update.class) {
      if (gameTime.isRunning()) {
        update(gameTime.floatDt());
      }
    }
  }

  @Override
  protected CompiledPlan describe() {
    CompiledPlan plan = new CompiledPlan("4e51df8c794ebbeb");
    plan.addSystems(
        "dev.tactus.sample.Stopwatch.tick\n");
    plan.addPhase(StandardFrame.class, "6bcb697e9dbc0efe");
    plan.addPhase(Simulation.class, "6bcb697e9dbc0efe");
    plan.addPhase(Heartbeat.class, "785aa2ed86720eee");
    plan.addPhase(UpdatePipeline.class, "785aa2ed86720eee");
    plan.addPhase(Update.class, "785aa2ed86720eee");
    plan.addEmptyPhases("e3b0c44298fc1c14", Animate.class, Cleanup.class, Draw.class, First.class,
        Interpolate.class, Last.class, Physics.class, PostPhysics.class, PostSimulation.class,
        PostStartup.class, PostUpdate.class, PreAnimation.class, PreRender.class,
        PreSimulation.class, PreStartup.class, PreUpdate.class, Receive.class, RenderStep.class,
        ResumeTasks.class, Send.class, Shutdown.class, Startup.class, StartupPipeline.class,
        UserInput.class);
    plan.addIdle(Control.TIMER, Send.class, null);
    plan.addIdle(Control.FIXED_STEP, Physics.class, null);
    return plan;
  }
}
