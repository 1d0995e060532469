package kata.tank.flow;

import kata.tank.news.Report;
import kata.tank.world.Battlefield;
import kata.tank.world.Joystick;

/** What a state works with. */
public interface Session {
    Battlefield field();

    Joystick stick();

    void enter(GameState next);

    void show(Report.Sign sign);
}
