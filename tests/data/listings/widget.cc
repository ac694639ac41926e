void Widget::initializeGL()
{
    QOpenGLFunctions *f = context()->functions();
    f->glClearColor(0.2f, 0.2f, 0.2f, 1.0f);
    f->glEnable(GL_STENCIL_TEST);
}

void Widget::paintGL()
{
    QOpenGLFunctions *f = context()->functions();
    f->glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    QMatrix4x4 model;
    m_program->setUniformValue("model", model);
    f->glStencilMask(0xFF);
    f->glStencilFunc(GL_ALWAYS, 1, 0xFF);
    f->glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    m_ball->draw(m_program);

    model.scale(1.1f);
    m_program->setUniformValue("model", model);
    f->glStencilFunc(GL_NOTEQUAL, 1, 0xFF);
    f->glStencilMask(0x00);
    m_ball->draw(m_program);
}
