import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL20;

public class Volumes {
    private static final int ALL = 0xFFFFFFFF;
    private final Mesh room, caster;

    @Override
    public void render() throws GLException {
        GL11.glClear(GL11.GL_COLOR_BUFFER_BIT | GL11.GL_DEPTH_BUFFER_BIT | GL11.GL_STENCIL_BUFFER_BIT);
        room.render();
        count();
        GL11.glStencilFunc(GL11.GL_EQUAL, 0, ALL);
        GL11.glStencilOp(GL11.GL_KEEP, GL11.GL_KEEP, GL11.GL_KEEP);
        GL11.glDepthFunc(GL11.GL_LEQUAL);
        room.render();
        GL11.glDepthFunc(GL11.GL_LESS);
        GL11.glDisable(GL11.GL_STENCIL_TEST);
    }

    private void count() {
        GL11.glColorMask(false, false, false, false);
        GL11.glDepthMask(false);
        GL11.glEnable(GL11.GL_STENCIL_TEST);
        GL11.glStencilFunc(GL11.GL_ALWAYS, 0, ALL);
        GL20.glStencilOpSeparate(GL11.GL_BACK, GL11.GL_KEEP, GL14.GL_INCR_WRAP, GL11.GL_KEEP);
        GL20.glStencilOpSeparate(GL11.GL_FRONT, GL11.GL_KEEP, GL14.GL_DECR_WRAP, GL11.GL_KEEP);
        caster.drawVolume();
        GL11.glDepthMask(true);
        GL11.glColorMask(true, true, true, true);
    }
}
