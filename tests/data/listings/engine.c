	qglEnable( GL_STENCIL_TEST );
	qglStencilFunc( GL_ALWAYS, 1, 255 );
	qglColorMask( GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE );
	qglDepthMask( GL_FALSE );
	qglEnable( GL_CULL_FACE );
	if ( view.mirrored ) {
		qglCullFace( GL_FRONT );
	} else {
		qglCullFace( GL_BACK );
	}
	qglStencilOp( GL_KEEP, GL_KEEP, GL_INCR );
	R_RenderEdges();
#if 0
	qglStencilOp( GL_ZERO, GL_ZERO, GL_ZERO );
#else
	qglStencilOp( GL_KEEP, GL_KEEP, GL_DECR );
#endif
	R_RenderEdges();
	R_Frobnicate( 3 );
