package dev.tactus.sample;

import dev.tactus.ErrorPolicy;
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
import dev.tactus.runtime.Population;
import dev.tactus.runtime.SkipReason;
import dev.tactus.runtime.Workers;
import dev.tactus.runtime.internal.Generated;
import dev.tactus.runtime.internal.InstrumentedDispatcher;
import dev.tactus.runtime.internal.Sender;
import dev.tactus.runtime.internal.events.EventQueue;
import dev.tactus.runtime.internal.flow.Failures;
import dev.tactus.runtime.internal.flow.OpenPhase;
import dev.tactus.runtime.internal.flow.StateMachine;
import dev.tactus.runtime.internal.flow.SystemCall;
import dev.tactus.runtime.internal.levels.PopulationLoop;
import dev.tactus.runtime.internal.parallel.Chunk;
import dev.tactus.runtime.internal.parallel.Commit;
import dev.tactus.runtime.internal.parallel.DeferredQueue;
import dev.tactus.runtime.internal.parallel.Overlap;
import dev.tactus.runtime.internal.parallel.ParallelSystem;
import dev.tactus.runtime.internal.parallel.Section;
import dev.tactus.runtime.internal.plan.CompiledPlan;
import dev.tactus.runtime.internal.plan.Control;
import dev.tactus.runtime.internal.tasks.TaskQueue;
import dev.tactus.runtime.internal.time.FixedStepTimer;
import dev.tactus.runtime.internal.time.IntervalTimer;
import dev.tactus.runtime.internal.time.Timeline;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Runs the schedule of {@code Game}. Tactus generates this class: change the annotations instead.
 *
 * <p>The frame:
 * <pre>
 * {@link StandardFrame}
 *   {@link RenderStep}
 *   {@link Draw}
 *     {@link Crowd#draw}  (overlapped, toggle on)
 *   {@link ResumeTasks}
 *   {@link Simulation}  (pausable)
 *     {@link Physics}  (20 Hz)
 *       {@link Rules#step}
 *     {@link PostPhysics}
 *       {@link Rules#hurt}  (queues Hit)
 *     {@link Heartbeat}
 *       {@link UpdatePipeline}
 *         {@link Update}
 *           {@link Crowd#square}  (parallel, toggle on)
 *           {@link Crowd#commit}  (synchronize, toggle on)
 *           {@link Rules#save}  (every 3 frames, if Rules.dirty)
 *           {@link Rules#visit}  (in Screen.Playing)
 * </pre>
 *
 * <p>Start-up:
 * <pre>
 * {@link StartupPipeline}
 *   {@link Startup}
 *     {@link Rules#start}
 * </pre>
 *
 * <p>Shutdown:
 * <pre>
 * {@link Shutdown}
 *   {@link Rules#stop}
 * </pre>
 *
 * <p>The event Hit:
 * <pre>
 * {@link Rules#flash}
 * </pre>
 *
 * <p>The entry to Screen.Over:
 * <pre>
 * {@link Rules#lose}
 * </pre>
 */
@Generated
@SuppressWarnings({"deprecation", "exports", "rawtypes", "removal", "unchecked"})
public final class GameDispatcher extends InstrumentedDispatcher {
  private final int[] numbers;

  private final List<String> log;

  private final AtomicInteger drawn;

  private final Rules rules;

  private final Population<StringBuilder> town;

  private final StateMachine screen = addStates(Screen.Playing.class, Screen.Over.class);

  private final EventQueue<Hit> rulesHurtQueue = queues().create(Hit.class, "dev.tactus.sample.Rules.hurt");

  private final OpenPhase renderStepCallbacks = openPhases().add(RenderStep.class);

  private boolean crowdDrawOn;

  private final CrowdDraw crowdDraw = new CrowdDraw();

  private final DeferredQueue deferred = attach(new DeferredQueue());

  private final Overlap crowdDrawOverlap = attach(own(new Overlap(failures(), deferred,
      crowdDraw)));

  private final TaskQueue tasks = new TaskQueue(clocks, failures());

  private final FixedStepTimer physicsStep = clocks.timers().add(Physics.class, null,
      new FixedStepTimer(clocks, 20.0, 0));

  private final Failures failures = failures();

  private final HitEvents hitEvents = new HitEvents();

  private final RulesHurtCall rulesHurtCall = new RulesHurtCall();

  private boolean crowdSquareOn;

  private boolean crowdCommitOn;

  private final IntervalTimer rulesSaveInterval = clocks.timers().add(Rules.class, "save",
      IntervalTimer.frames(clocks, 3, false));

  private final PopulationLoop<StringBuilder> rulesVisitLoop = own(new PopulationLoop<StringBuilder>("dev.tactus.sample.Rules.visit"));

  private final CrowdSquare crowdSquare = new CrowdSquare();

  private final Section crowdSection = new Section(failures(), deferred, crowdSquare);

  private final Workers workers = own(Workers.ofCores());

  private final Commit crowdCommit = new Commit(crowdSquare);

  /**
   * Builds a dispatcher on the resources of this root.
   */
  public GameDispatcher(Game game) {
    super(ErrorPolicy.CONTINUE,
        "0 frame phase dev.tactus.phases.StandardFrame\n"
        + "1 0 phase dev.tactus.phases.RenderStep\n"
        + "2 0 phase dev.tactus.phases.Draw\n"
        + "3 2 concurrent dev.tactus.sample.Crowd.draw\n"
        + "4 0 phase dev.tactus.phases.ResumeTasks\n"
        + "5 0 phase dev.tactus.phases.Simulation\n"
        + "6 5 phase dev.tactus.phases.Physics\n"
        + "7 6 system dev.tactus.sample.Rules.step\n"
        + "8 5 phase dev.tactus.phases.PostPhysics\n"
        + "9 8 system dev.tactus.sample.Rules.hurt\n"
        + "10 5 phase dev.tactus.phases.Heartbeat\n"
        + "11 10 phase dev.tactus.phases.UpdatePipeline\n"
        + "12 11 phase dev.tactus.phases.Update\n"
        + "13 12 concurrent dev.tactus.sample.Crowd.square\n"
        + "14 12 system dev.tactus.sample.Crowd.commit\n"
        + "15 12 system dev.tactus.sample.Rules.save\n"
        + "16 12 system dev.tactus.sample.Rules.visit\n"
        + "17 other phase dev.tactus.phases.StartupPipeline\n"
        + "18 17 phase dev.tactus.phases.Startup\n"
        + "19 18 system dev.tactus.sample.Rules.start\n"
        + "20 other phase dev.tactus.phases.Shutdown\n"
        + "21 20 system dev.tactus.sample.Rules.stop\n"
        + "22 other system dev.tactus.sample.Rules.flash\n"
        + "23 other system dev.tactus.sample.Rules.lose\n");
    Objects.requireNonNull(game, "The root is null.");
    toggles().add(Crowd.class, "dev.tactus.sample.Crowd.draw", true);
    toggles().add(Crowd.class, "dev.tactus.sample.Crowd.square", true);
    toggles().add(Crowd.class, "dev.tactus.sample.Crowd.commit", true);
    acceptPosts();
    try {
      this.numbers = game.numbers;
      this.log = game.log;
      this.drawn = game.drawn;
      this.rules = own(new Rules(log));
      this.town = game.town;
    } catch (Throwable e) {
      throw abandon(e);
    }
    own(tasks);
  }

  @Override
  protected void runFrame() {
    if (hooks.admits(0)) {
      hooks.before(0);
      standardFrame();
      hooks.after();
    }
  }

  private void standardFrame() {
    if (hooks.admits(1)) {
      hooks.before(1);
      renderStep();
      hooks.after();
    }
    if (hooks.admits(2)) {
      hooks.before(2);
      draw();
      hooks.after();
    }
    if (hooks.admits(4)) {
      hooks.before(4);
      resumeTasks();
      hooks.after();
    }
    if (hooks.admits(5) && hooks.passes(5, SkipReason.PAUSED, gameTime.isRunning())) {
      hooks.before(5);
      simulation();
      hooks.after();
    }
  }

  private void renderStep() {
    renderStepCallbacks.begin();
    try {
      renderStepCallbacks.runRest(realTime);
    } finally {
      renderStepCallbacks.end();
    }
  }

  private void draw() {
    if (hooks.passes(3, SkipReason.TOGGLE, crowdDrawOn) && hooks.admits(3)) {
      crowdDrawOverlap.join();
      hooks.join(3);
      hooks.fork(3);
      crowdDraw.include(null);
      crowdDrawOverlap.start(null);
    }
  }

  private void resumeTasks() {
    tasks.resume();
  }

  private void simulation() {
    if (hooks.admits(6)) {
      physicsStep.pass(gameTime);
      hooks.passes(6, SkipReason.NOT_DUE, physicsStep.isDue());
      while (physicsStep.next()) {
        hooks.before(6);
        physics();
        hooks.after();
      }
    }
    if (hooks.admits(8)) {
      hooks.before(8);
      postPhysics();
      hooks.after();
    }
    if (hooks.admits(10)) {
      hooks.before(10);
      heartbeat();
      hooks.after();
    }
  }

  private void physics() {
    if (hooks.admits(7)) {
      hooks.before(7);
      try {
        rules.step(hitEvents, physicsStep);
      } catch (Throwable e) {
        failures.report("dev.tactus.sample.Rules.step", null, e);
      }
      hooks.after();
    }
  }

  private void postPhysics() {
    if (hooks.admits(9)) {
      hooks.passes(9, SkipReason.NO_EVENT, rulesHurtQueue.hasBefore(rulesHurtQueue.end()));
      for (long last = rulesHurtQueue.end(); rulesHurtQueue.hasBefore(last); ) {
        Hit hit = rulesHurtQueue.take();
        hooks.before(9);
        try {
          rulesHurtCall.event = hit;
          rules.flush(rulesHurtCall);
        } catch (Throwable e) {
          failures.report("dev.tactus.sample.Rules.hurt", hit, e);
        }
        hooks.after();
      }
    }
  }

  private void heartbeat() {
    if (hooks.admits(11)) {
      hooks.before(11);
      updatePipeline();
      hooks.after();
    }
  }

  private void updatePipeline() {
    if (hooks.admits(12)) {
      hooks.before(12);
      update();
      hooks.after();
    }
  }

  private void update() {
    if (hooks.passes(13, SkipReason.TOGGLE, crowdSquareOn) && hooks.admits(13)) {
      crowdSection.open();
      hooks.fork(13);
      crowdSquare.includeEach(numbers.length);
      crowdSection.run(workers);
      hooks.join(13);
    }
    if (hooks.passes(14, SkipReason.TOGGLE, crowdCommitOn) && hooks.admits(14)) {
      if (hooks.passes(14, SkipReason.NOTHING_TO_COMMIT, crowdCommit.isDue(hooks.isHolding()))) {
        hooks.before(14);
        try {
          Crowd.commit(log);
        } catch (Throwable e) {
          failures.report("dev.tactus.sample.Crowd.commit", null, e);
        }
        hooks.after();
      }
    }
    if (hooks.passes(15, SkipReason.CONDITION, rulesSaveMayRun()) && hooks.admits(15) &&
        hooks.passes(15, SkipReason.NOT_DUE, rulesSaveInterval.pass(gameTime))) {
      hooks.before(15);
      try {
        rules.save();
      } catch (Throwable e) {
        failures.report("dev.tactus.sample.Rules.save", null, e);
      }
      hooks.after();
    }
    if (hooks.passes(16, SkipReason.STATE, screen.isIn(Screen.Playing.class)) && hooks.admits(16)) {
      hooks.before(16);
      try {
        int due = rulesVisitLoop.begin(town, gameTime);
        int reached = 0;
        try {
          while (reached < due) {
            int i = reached++;
            StringBuilder stringBuilder = rulesVisitLoop.member(i);
            if (stringBuilder != null) {
              try {
                rules.visit(stringBuilder); // after Rules.save
              } catch (Throwable e) {
                failures.report("dev.tactus.sample.Rules.visit", stringBuilder, e);
              }
            }
          }
        } finally {
          rulesVisitLoop.end(reached);
        }
      } catch (Throwable e) {
        failures.report("dev.tactus.sample.Rules.visit", null, e);
      }
      hooks.after();
    }
  }

  @Override
  protected void runStartup() {
    hooks.before(17);
    startupPipeline();
    hooks.after();
  }

  private void startupPipeline() {
    hooks.before(18);
    startup();
    hooks.after();
  }

  private void startup() {
    hooks.before(19);
    try {
      rules.start(tasks, town);
    } catch (Throwable e) {
      failures.report("dev.tactus.sample.Rules.start", null, e);
    }
    hooks.after();
  }

  @Override
  protected void runShutdown() {
    hooks.before(20);
    shutdown();
    hooks.after();
  }

  private void shutdown() {
    hooks.before(21);
    try {
      rules.stop(drawn);
    } catch (Throwable e) {
      failures.report("dev.tactus.sample.Rules.stop", null, e);
    }
    hooks.after();
  }

  private void enterOver() {
    hooks.before(23);
    try {
      rules.lose();
    } catch (Throwable e) {
      failures.report("dev.tactus.sample.Rules.lose", null, e);
    }
    hooks.after();
  }

  private void onHit(Hit event) {
    hooks.before(22);
    try {
      rules.flash(event);
    } catch (Throwable e) {
      failures.report("dev.tactus.sample.Rules.flash", event, e);
    }
    hooks.after();
  }

  /**
   * Runs this event's handlers now, and queues it for those that have a phase.
   */
  public void fire(Hit event) {
    int call = enterFire(event);
    try {
      queues().add(event);
      onHit(event);
    } catch (Throwable e) {
      throw abort(call, e);
    }
    leave(call);
  }

  /**
   * Fires this event with a {@code dt} of its own.
   */
  public void fire(Hit event, double dt) {
    fireWithDt(event, dt);
  }

  /**
   * Has the next frame fire this event. Any thread may call this.
   */
  public void post(Hit event) {
    postEvent(event);
  }

  private boolean rulesSaveMayRun() {
    try {
      return rules.dirty();
    } catch (Throwable e) {
      failures.report("dev.tactus.sample.Rules.save", null, e);
      return false;
    }
  }

  @Override
  protected void runEnter(Class<?> state) {
    if (state == Screen.Over.class) {
      enterOver();
    }
  }

  @Override
  protected void deliver(Object event, Timeline time) {
    if (event instanceof Hit) {
      onHit((Hit) event);
    }
  }

  @Override
  protected void runPhase(Class<?> phase) {
    if (phase == StandardFrame.class) {
      if (hooks.admits(0)) {
        hooks.before(0);
        standardFrame();
        hooks.after();
      }
    }
    if (phase == RenderStep.class) {
      if (hooks.admits(0)) {
        hooks.before(0);
        if (hooks.admits(1)) {
          hooks.before(1);
          renderStep();
          hooks.after();
        }
        hooks.after();
      }
    }
    if (phase == Draw.class) {
      if (hooks.admits(0)) {
        hooks.before(0);
        if (hooks.admits(2)) {
          hooks.before(2);
          draw();
          hooks.after();
        }
        hooks.after();
      }
    }
    if (phase == ResumeTasks.class) {
      if (hooks.admits(0)) {
        hooks.before(0);
        if (hooks.admits(4)) {
          hooks.before(4);
          resumeTasks();
          hooks.after();
        }
        hooks.after();
      }
    }
    if (phase == Simulation.class) {
      if (hooks.admits(0)) {
        hooks.before(0);
        if (hooks.admits(5) && hooks.passes(5, SkipReason.PAUSED, gameTime.isRunning())) {
          hooks.before(5);
          simulation();
          hooks.after();
        }
        hooks.after();
      }
    }
    if (phase == Physics.class) {
      if (hooks.admits(0)) {
        hooks.before(0);
        if (hooks.admits(5) && hooks.passes(5, SkipReason.PAUSED, gameTime.isRunning())) {
          hooks.before(5);
          if (hooks.admits(6)) {
            physicsStep.pass(gameTime);
            hooks.passes(6, SkipReason.NOT_DUE, physicsStep.isDue());
            while (physicsStep.next()) {
              hooks.before(6);
              physics();
              hooks.after();
            }
          }
          hooks.after();
        }
        hooks.after();
      }
    }
    if (phase == PostPhysics.class) {
      if (hooks.admits(0)) {
        hooks.before(0);
        if (hooks.admits(5) && hooks.passes(5, SkipReason.PAUSED, gameTime.isRunning())) {
          hooks.before(5);
          if (hooks.admits(8)) {
            hooks.before(8);
            postPhysics();
            hooks.after();
          }
          hooks.after();
        }
        hooks.after();
      }
    }
    if (phase == Heartbeat.class) {
      if (hooks.admits(0)) {
        hooks.before(0);
        if (hooks.admits(5) && hooks.passes(5, SkipReason.PAUSED, gameTime.isRunning())) {
          hooks.before(5);
          if (hooks.admits(10)) {
            hooks.before(10);
            heartbeat();
            hooks.after();
          }
          hooks.after();
        }
        hooks.after();
      }
    }
    if (phase == UpdatePipeline.class) {
      if (hooks.admits(0)) {
        hooks.before(0);
        if (hooks.admits(5) && hooks.passes(5, SkipReason.PAUSED, gameTime.isRunning())) {
          hooks.before(5);
          if (hooks.admits(10)) {
            hooks.before(10);
            if (hooks.admits(11)) {
              hooks.before(11);
              updatePipeline();
              hooks.after();
            }
            hooks.after();
          }
          hooks.after();
        }
        hooks.after();
      }
    }
    if (phase == Update.class) {
      if (hooks.admits(0)) {
        hooks.before(0);
        if (hooks.admits(5) && hooks.passes(5, SkipReason.PAUSED, gameTime.isRunning())) {
          hooks.before(5);
          if (hooks.admits(10)) {
            hooks.before(10);
            if (hooks.admits(11)) {
              hooks.before(11);
              if (hooks.admits(12)) {
                hooks.before(12);
                update();
                hooks.after();
              }
              hooks.after();
            }
            hooks.after();
          }
          hooks.after();
        }
        hooks.after();
      }
    }
  }

  @Override
  protected void setToggle(int index, boolean on) {
    switch (index) {
      case 0: crowdDrawOn = on; break;
      case 1: crowdSquareOn = on; break;
      case 2: crowdCommitOn = on; break;
      default: break;
    }
  }

  @Override
  protected CompiledPlan describe() {
    CompiledPlan plan = new CompiledPlan("c7f7a27853b2869b");
    plan.addSystems(
        "dev.tactus.sample.Crowd.draw\n"
        + "dev.tactus.sample.Rules.step\n"
        + "dev.tactus.sample.Rules.hurt\n"
        + "dev.tactus.sample.Crowd.square\n"
        + "dev.tactus.sample.Crowd.commit\n"
        + "dev.tactus.sample.Rules.save\n"
        + "dev.tactus.sample.Rules.visit\n");
    plan.addPhase(StandardFrame.class, "62a382431fcd39aa");
    plan.addPhase(RenderStep.class, "e3b0c44298fc1c14");
    plan.addPhase(Draw.class, "1cf4c86e53f1cfe2");
    plan.addPhase(ResumeTasks.class, "e3b0c44298fc1c14");
    plan.addPhase(Simulation.class, "2550d3fe38ed8639");
    plan.addPhase(Physics.class, "c1ab59feb2ed424f");
    plan.addPhase(PostPhysics.class, "164825cef6be74cd");
    plan.addPhase(Heartbeat.class, "1e1131c9565fafd8");
    plan.addPhase(UpdatePipeline.class, "1e1131c9565fafd8");
    plan.addPhase(Update.class, "1e1131c9565fafd8");
    plan.addInnerPhase(StartupPipeline.class, "3b09be2828bd90e5");
    plan.addInnerPhase(Startup.class, "3b09be2828bd90e5");
    plan.addInnerPhase(Shutdown.class, "1bd60a00dd7f4bc8");
    plan.addEmptyPhases("e3b0c44298fc1c14", Animate.class, Cleanup.class, First.class,
        Interpolate.class, Last.class, PostSimulation.class, PostStartup.class, PostUpdate.class,
        PreAnimation.class, PreRender.class, PreSimulation.class, PreStartup.class, PreUpdate.class,
        Receive.class, Send.class, UserInput.class);
    plan.addIdle(Control.TIMER, Send.class, null);
    return plan;
  }

  private final class CrowdDraw extends ParallelSystem {
    CrowdDraw() {
      super("dev.tactus.sample.Crowd.draw", clocks);
    }

    @Override
    protected void run(Chunk chunk) {
      hooks.beforeChunk(3);
      try {
        Crowd.draw(drawn);
      } finally {
        hooks.afterChunk(3);
      }
    }
  }

  private final class HitEvents extends Sender<Hit> {
    HitEvents() {
      super(GameDispatcher.this);
    }

    @Override
    public void fire(Hit event) {
      GameDispatcher.this.fire(event);
    }
  }

  private final class RulesHurtCall extends SystemCall {
    Hit event;

    RulesHurtCall() {
      super("dev.tactus.sample.Rules.hurt");
    }

    @Override
    public void proceed() {
      rules.hurt(event);
    }

    @Override
    public Object instance() {
      return rules;
    }
  }

  private final class CrowdSquare extends ParallelSystem {
    CrowdSquare() {
      super("dev.tactus.sample.Crowd.square", clocks);
    }

    @Override
    protected void run(Chunk chunk) {
      hooks.beforeChunk(13);
      try {
        for (int i = chunk.from(), end = chunk.to(); i < end; i++) {
          int element = numbers[i];
          try {
            Crowd.square(element, deferred, log);
            chunk.keep();
          } catch (Throwable e) {
            chunk.fail(element, e);
          }
        }
      } finally {
        hooks.afterChunk(13);
      }
    }
  }
}
