<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>Criteria</name>
    <message>
        <source>An object crossing the mirror</source>
        <translation>Un objeto cruza el espejo</translation>
    </message>
    <message>
        <source>An object moved</source>
        <translation>Un objeto desplazado</translation>
    </message>
    <message>
        <source>From the camera</source>
        <translation>Desde la cámara</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>Desde un lado</translation>
    </message>
    <message>
        <source>From low down</source>
        <translation>A ras de suelo</translation>
    </message>
    <message>
        <source>From below</source>
        <translation>Desde abajo</translation>
    </message>
    <message>
        <source>At a later time</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>From inside a shadow</source>
        <translation>Desde dentro de una sombra</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>Desde atrás</translation>
    </message>
    <message>
        <source>From the other side</source>
        <translation>Desde el otro lado</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Desde arriba</translation>
    </message>
    <message>
        <source>From close up</source>
        <translation>De cerca</translation>
    </message>
    <message>
        <source>From far off</source>
        <translation>De lejos</translation>
    </message>
    <message>
        <source>An object elsewhere</source>
        <translation>Un objeto en otro sitio</translation>
    </message>
    <message>
        <source>Much later</source>
        <translation>Mucho después</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>What the stencil is</source>
        <translation>Qué es el stencil</translation>
    </message>
    <message>
        <source>Beside its colour and depth, each pixel holds a small number, 0 to 255: the stencil. Clear sets it to 0. Make the pass &quot;Mark&quot; write its ref, 1, wherever the window is drawn. Set the picture to Stencil to watch.</source>
        <translation>Además de su color y su profundidad, cada píxel guarda un número pequeño, de 0 a 255: el stencil. Borrar lo pone a 0. Haz que la pasada «Marcar» escriba su ref, 1, allí donde se dibuja la ventana. Pon la imagen en Stencil para verlo.</translation>
    </message>
    <message>
        <source>A later pass can test that number, and drop its fragments where the test fails. Make &quot;Draw&quot; show the ring only where the stencil is 1.</source>
        <translation>Una pasada posterior puede probar ese número y descartar sus fragmentos donde la prueba falle. Haz que «Dibujar» muestre el anillo solo donde el stencil vale 1.</translation>
    </message>
    <message>
        <source>The ring covers the circled pixel. What becomes of its fragments there?</source>
        <translation>El anillo cubre el píxel rodeado. ¿Qué les pasa ahí a sus fragmentos?</translation>
    </message>
    <message>
        <source>A mark needn&apos;t be seen. Keep it in the stencil, but stop the window from drawing any colour.</source>
        <translation>Una marca no tiene por qué verse. Consérvala en el stencil, pero impide que la ventana dibuje color.</translation>
    </message>
    <message>
        <source>The Stencil Op node says what happens to the stored number.</source>
        <translation>El nodo Op. de stencil dice qué le pasa al número guardado.</translation>
    </message>
    <message>
        <source>Its third value, pass, applies when every test passes. Set that to REPLACE.</source>
        <translation>Su tercer valor, pass, se aplica cuando se superan todas las pruebas. Ponlo en REPLACE.</translation>
    </message>
    <message>
        <source>Look at the Stencil Func node that feeds &quot;Draw&quot;.</source>
        <translation>Mira el nodo Func. de stencil que alimenta «Dibujar».</translation>
    </message>
    <message>
        <source>Set func to EQUAL and ref to 1.</source>
        <translation>Pon func en EQUAL y ref en 1.</translation>
    </message>
    <message>
        <source>Is the pixel inside the window?</source>
        <translation>¿Está el píxel dentro de la ventana?</translation>
    </message>
    <message>
        <source>Outside the window the stencil is still 0.</source>
        <translation>Fuera de la ventana el stencil sigue a 0.</translation>
    </message>
    <message>
        <source>The Colour Mask node chooses which channels a pass may write.</source>
        <translation>El nodo Máscara de color elige qué canales puede escribir una pasada.</translation>
    </message>
    <message>
        <source>Switch off all four. Alpha alone doesn&apos;t make anything transparent.</source>
        <translation>Desactiva los cuatro. Solo con alfa nada se vuelve transparente.</translation>
    </message>
    <message>
        <source>Func, ref and mask</source>
        <translation>Func, ref y mask</translation>
    </message>
    <message>
        <source>Three unseen bars hold 1, 2 and 3, from left to right. A fragment passes if (ref &amp; mask) func (stored &amp; mask). Make the sheet show on the middle bar only. The table follows your edits.</source>
        <translation>Tres barras invisibles guardan 1, 2 y 3, de izquierda a derecha. Un fragmento pasa si (ref &amp; mask) func (guardado &amp; mask). Haz que la lámina se vea solo en la barra central. La tabla sigue tus cambios.</translation>
    </message>
    <message>
        <source>Now show it on the bars that hold 2 and 3.</source>
        <translation>Ahora muéstrala en las barras que guardan 2 y 3.</translation>
    </message>
    <message>
        <source>The mask picks the bits that are compared. Show the sheet on the bars that hold 1 and 3.</source>
        <translation>La máscara elige los bits que se comparan. Muestra la lámina en las barras que guardan 1 y 3.</translation>
    </message>
    <message>
        <source>Set func to EQUAL and ref to 2.</source>
        <translation>Pon func en EQUAL y ref en 2.</translation>
    </message>
    <message>
        <source>GL puts ref on the left of the comparison, and the stored value on the right.</source>
        <translation>GL pone ref a la izquierda de la comparación y el valor guardado a la derecha.</translation>
    </message>
    <message>
        <source>You want 1 &lt; stored. That is LESS with ref 1.</source>
        <translation>Quieres 1 &lt; guardado. Eso es LESS con ref 1.</translation>
    </message>
    <message>
        <source>In binary those are 01 and 11. Which bit do they share?</source>
        <translation>En binario son 01 y 11. ¿Qué bit comparten?</translation>
    </message>
    <message>
        <source>Set func to EQUAL, ref to 1 and mask to 1.</source>
        <translation>Pon func en EQUAL, ref en 1 y mask en 1.</translation>
    </message>
    <message>
        <source>The three ops</source>
        <translation>Las tres operaciones</translation>
    </message>
    <message>
        <source>A fragment ends in one of three ways: it fails the stencil test, it fails the depth test, or it passes both. Each has its own op. Make &quot;Count&quot; add 1 where the ball can be seen.</source>
        <translation>Un fragmento acaba de una de tres formas: falla la prueba de stencil, falla la de profundidad o supera ambas. Cada una tiene su operación. Haz que «Contar» sume 1 donde se ve la bola.</translation>
    </message>
    <message>
        <source>Now add 1 only where the wall hides the ball.</source>
        <translation>Ahora suma 1 solo donde la pared oculta la bola.</translation>
    </message>
    <message>
        <source>Culling is now off. What does the stencil hold at the circled pixel after &quot;Count&quot;?</source>
        <translation>Ya no se descartan caras. ¿Qué guarda el stencil en el píxel rodeado después de «Contar»?</translation>
    </message>
    <message>
        <source>With func NEVER, every fragment fails the stencil test and nothing is drawn. Still put 1 wherever the ball would be.</source>
        <translation>Con func NEVER, todos los fragmentos fallan la prueba de stencil y no se dibuja nada. Aun así, pon 1 allí donde estaría la bola.</translation>
    </message>
    <message>
        <source>The ops are in the order fail, depthFail, pass.</source>
        <translation>Las operaciones van en el orden fail, depthFail, pass.</translation>
    </message>
    <message>
        <source>Set pass to INCR.</source>
        <translation>Pon pass en INCR.</translation>
    </message>
    <message>
        <source>A hidden fragment passes the stencil test, and then fails the depth test.</source>
        <translation>Un fragmento oculto supera la prueba de stencil y luego falla la de profundidad.</translation>
    </message>
    <message>
        <source>Set depthFail to INCR, and pass back to KEEP.</source>
        <translation>Pon depthFail en INCR y vuelve a poner pass en KEEP.</translation>
    </message>
    <message>
        <source>An op runs once for each fragment, not once for each object.</source>
        <translation>Una operación se ejecuta una vez por fragmento, no una vez por objeto.</translation>
    </message>
    <message>
        <source>Both the near side and the far side of the ball are behind the wall.</source>
        <translation>Tanto el lado cercano como el lejano de la bola están detrás de la pared.</translation>
    </message>
    <message>
        <source>Only one of the three ops can run now.</source>
        <translation>Ahora solo puede ejecutarse una de las tres operaciones.</translation>
    </message>
    <message>
        <source>Set fail to INCR.</source>
        <translation>Pon fail en INCR.</translation>
    </message>
    <message>
        <source>The floor reflection</source>
        <translation>El reflejo en el suelo</translation>
    </message>
    <message>
        <source>A reflection is the objects drawn a second time, upside down. Make the Scale node mirror them in the floor.</source>
        <translation>Un reflejo son los objetos dibujados por segunda vez, boca abajo. Haz que el nodo Escalar los refleje en el suelo.</translation>
    </message>
    <message>
        <source>The floor hides what is under it. Let the reflection show through.</source>
        <translation>El suelo oculta lo que hay debajo. Deja que el reflejo se vea a través de él.</translation>
    </message>
    <message>
        <source>The ball&apos;s reflection hangs over the floor&apos;s edge. &quot;Mark&quot; has written 1 wherever the floor&apos;s top is seen. Keep the reflection inside that mark.</source>
        <translation>El reflejo de la bola sobresale del borde del suelo. «Marcar» ha escrito 1 donde se ve la cara superior del suelo. Mantén el reflejo dentro de esa marca.</translation>
    </message>
    <message>
        <source>Part of the ring is below the floor, so its mirror image rises above it. The stencil cuts only in 2D. Add a Clip Plane to the chain of &quot;Reflection&quot;, to keep what is below the floor.</source>
        <translation>Parte del anillo está bajo el suelo, así que su imagen especular asoma por encima. El stencil solo recorta en 2D. Añade un Plano de recorte a la cadena de «Reflejo» para conservar lo que queda bajo el suelo.</translation>
    </message>
    <message>
        <source>The reflection is still lit from above, as if it were a real object under the floor. Mirror the lights too.</source>
        <translation>El reflejo sigue iluminado desde arriba, como si fuera un objeto real bajo el suelo. Refleja también las luces.</translation>
    </message>
    <message>
        <source>The floor is the plane y = 0.</source>
        <translation>El suelo es el plano y = 0.</translation>
    </message>
    <message>
        <source>Set the factor to 1, -1, 1.</source>
        <translation>Pon factor en 1, -1, 1.</translation>
    </message>
    <message>
        <source>The floor&apos;s colour has an alpha of 0.6, but nothing uses it yet.</source>
        <translation>El color del suelo tiene un alfa de 0.6, pero todavía nada lo usa.</translation>
    </message>
    <message>
        <source>Switch the Blend node on.</source>
        <translation>Activa el nodo Mezcla.</translation>
    </message>
    <message>
        <source>Look at the Stencil Func node that feeds &quot;Reflection&quot;.</source>
        <translation>Mira el nodo Func. de stencil que alimenta «Reflejo».</translation>
    </message>
    <message>
        <source>Right-click the canvas to add the node, then wire it into Scale.</source>
        <translation>Haz clic derecho en el lienzo para añadir el nodo y conéctalo a Escalar.</translation>
    </message>
    <message>
        <source>The plane 0, -1, 0, 0 keeps y ≤ 0. It must come before Scale, or it is mirrored too.</source>
        <translation>El plano 0, -1, 0, 0 conserva y ≤ 0. Debe ir antes de Escalar, o también se refleja.</translation>
    </message>
    <message>
        <source>GL fixes a light under the transforms that are in force when it is placed.</source>
        <translation>GL fija una luz bajo las transformaciones vigentes al colocarla.</translation>
    </message>
    <message>
        <source>Add a Place Lights node after Scale.</source>
        <translation>Añade un nodo Colocar luces después de Escalar.</translation>
    </message>
    <message>
        <source>Front and back faces</source>
        <translation>Caras frontales y traseras</translation>
    </message>
    <message>
        <source>GL keeps one stencil state for front faces and one for back faces; glStencilFuncSeparate sets them apart. Inside the bowl you see back faces. Make those write 2, while the outside still writes 1.</source>
        <translation>GL guarda un estado de stencil para las caras frontales y otro para las traseras; glStencilFuncSeparate los fija por separado. Dentro del cuenco ves caras traseras. Haz que escriban 2, mientras el exterior sigue escribiendo 1.</translation>
    </message>
    <message>
        <source>What does the stencil hold at the circled pixel after &quot;Draw&quot;?</source>
        <translation>¿Qué guarda el stencil en el píxel rodeado después de «Dibujar»?</translation>
    </message>
    <message>
        <source>Now the only call is stencilFuncSeparate(FRONT, LESS, 1, 255). What does a query of STENCIL_BACK_FUNC answer?</source>
        <translation>Ahora la única llamada es stencilFuncSeparate(FRONT, LESS, 1, 255). ¿Qué responde una consulta de STENCIL_BACK_FUNC?</translation>
    </message>
    <message>
        <source>This pass shows only the inside, as the front&apos;s test fails. But WebGL refuses to draw when the faces differ in ref or in a mask. Draw the same picture in a way that WebGL accepts.</source>
        <translation>Esta pasada muestra solo el interior, porque la prueba frontal falla. Pero WebGL se niega a dibujar si las caras difieren en ref o en una máscara. Dibuja la misma imagen de un modo que WebGL acepte.</translation>
    </message>
    <message>
        <source>Each Stencil Func node names the faces that it sets.</source>
        <translation>Cada nodo Func. de stencil nombra las caras que ajusta.</translation>
    </message>
    <message>
        <source>Set ref to 2 in the node for BACK.</source>
        <translation>Pon ref en 2 en el nodo de BACK.</translation>
    </message>
    <message>
        <source>The pixel looks into the bowl.</source>
        <translation>El píxel mira al interior del cuenco.</translation>
    </message>
    <message>
        <source>REPLACE writes the ref of the fragment&apos;s own face.</source>
        <translation>REPLACE escribe el ref de la cara del propio fragmento.</translation>
    </message>
    <message>
        <source>STENCIL_FUNC is the front&apos;s, and STENCIL_BACK_FUNC the back&apos;s. The State panel shows both.</source>
        <translation>STENCIL_FUNC es la frontal y STENCIL_BACK_FUNC la trasera. El panel Estado muestra ambas.</translation>
    </message>
    <message>
        <source>A call for FRONT leaves the back as a new context has it.</source>
        <translation>Una llamada para FRONT deja la cara trasera como en un contexto nuevo.</translation>
    </message>
    <message>
        <source>The faces may differ in func and in ops.</source>
        <translation>Las caras pueden diferir en func y en las operaciones.</translation>
    </message>
    <message>
        <source>Give the front func NEVER, and the same ref as the back.</source>
        <translation>Da a la cara frontal func NEVER y el mismo ref que a la trasera.</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Contornos</translation>
    </message>
    <message>
        <source>An outline is the object drawn again, a little larger and in a flat colour. First make &quot;Draw and mark&quot; write 1 wherever the ring is seen.</source>
        <translation>Un contorno es el objeto dibujado otra vez, algo mayor y en un color plano. Primero haz que «Dibujar y marcar» escriba 1 donde se ve el anillo.</translation>
    </message>
    <message>
        <source>The larger copy covers the ring. Keep it off the mark, so that only its rim is left.</source>
        <translation>La copia mayor tapa el anillo. Mantenla fuera de la marca, para que solo quede su borde.</translation>
    </message>
    <message>
        <source>What becomes of the fragments of &quot;Outline&quot; at the circled pixel?</source>
        <translation>¿Qué les pasa a los fragmentos de «Contorno» en el píxel rodeado?</translation>
    </message>
    <message>
        <source>The ring is sunk in the floor, and its hidden part shows as solid yellow. Let the floor hide it.</source>
        <translation>El anillo está hundido en el suelo y su parte oculta se ve amarilla. Deja que el suelo la oculte.</translation>
    </message>
    <message>
        <source>The copy must fail where the stencil is 1.</source>
        <translation>La copia debe fallar donde el stencil vale 1.</translation>
    </message>
    <message>
        <source>Set func to NOTEQUAL and ref to 1.</source>
        <translation>Pon func en NOTEQUAL y ref en 1.</translation>
    </message>
    <message>
        <source>The ring itself is seen there.</source>
        <translation>Ahí se ve el propio anillo.</translation>
    </message>
    <message>
        <source>So the stencil holds 1.</source>
        <translation>Así que el stencil guarda 1.</translation>
    </message>
    <message>
        <source>&quot;Outline&quot; ignores depth.</source>
        <translation>«Contorno» ignora la profundidad.</translation>
    </message>
    <message>
        <source>Switch the test on in its Depth node.</source>
        <translation>Activa la prueba en su nodo Profundidad.</translation>
    </message>
    <message>
        <source>Planar shadows</source>
        <translation>Sombras planas</translation>
    </message>
    <message>
        <source>A planar shadow is the object flattened onto the floor along the light&apos;s rays, and blended dark. Add the node that flattens it to the chain of &quot;Shadow&quot;.</source>
        <translation>Una sombra plana es el objeto aplastado contra el suelo siguiendo los rayos de luz y mezclado en oscuro. Añade a la cadena de «Sombra» el nodo que lo aplasta.</translation>
    </message>
    <message>
        <source>The shadow runs off the floor into thin air. The floor has marked itself with 1. Keep the shadow on it.</source>
        <translation>La sombra se sale del suelo y queda en el aire. El suelo se ha marcado con 1. Mantén la sombra sobre él.</translation>
    </message>
    <message>
        <source>The ring&apos;s top and bottom both land on the floor, so each pixel is darkened more than once. Darken it only once.</source>
        <translation>La parte de arriba y la de abajo del anillo caen en el suelo, así que cada píxel se oscurece más de una vez. Oscurécelo solo una.</translation>
    </message>
    <message>
        <source>What does the stencil hold at the circled pixel after &quot;Shadow&quot;?</source>
        <translation>¿Qué guarda el stencil en el píxel rodeado después de «Sombra»?</translation>
    </message>
    <message>
        <source>Right-click a wire of that chain to put a node into it.</source>
        <translation>Haz clic derecho en un cable de esa cadena para insertar un nodo.</translation>
    </message>
    <message>
        <source>The node is Shadow Projection. Its defaults fit this floor and this light.</source>
        <translation>El nodo es Proyección de sombra. Sus valores iniciales sirven para este suelo y esta luz.</translation>
    </message>
    <message>
        <source>Look at the Stencil Func node that feeds &quot;Shadow&quot;.</source>
        <translation>Mira el nodo Func. de stencil que alimenta «Sombra».</translation>
    </message>
    <message>
        <source>The first fragment can change the stencil, so that the next one fails.</source>
        <translation>El primer fragmento puede cambiar el stencil para que el siguiente falle.</translation>
    </message>
    <message>
        <source>Set pass to ZERO in the shadow&apos;s Stencil Op.</source>
        <translation>Pon pass en ZERO en la Op. de stencil de la sombra.</translation>
    </message>
    <message>
        <source>The floor wrote 1 there.</source>
        <translation>El suelo escribió 1 ahí.</translation>
    </message>
    <message>
        <source>The shadow doesn&apos;t reach that pixel.</source>
        <translation>La sombra no llega a ese píxel.</translation>
    </message>
    <message>
        <source>Shadow volumes</source>
        <translation>Volúmenes de sombra</translation>
    </message>
    <message>
        <source>A shadow volume encloses the space that the ball hides from the light. A surface is in shadow if the ray from the eye enters the volume more often than it leaves. Make &quot;Count&quot; add 1 for each front face that is seen, and take 1 for each back face.</source>
        <translation>Un volumen de sombra encierra el espacio que la bola oculta a la luz. Una superficie está en sombra si el rayo desde el ojo entra en el volumen más veces de las que sale. Haz que «Contar» sume 1 por cada cara frontal visible y reste 1 por cada cara trasera.</translation>
    </message>
    <message>
        <source>At the circled pixel the ray crosses the volume on its way to lit floor. What does the stencil hold after &quot;Count&quot;?</source>
        <translation>En el píxel rodeado el rayo cruza el volumen camino del suelo iluminado. ¿Qué guarda el stencil después de «Contar»?</translation>
    </message>
    <message>
        <source>&quot;Shadow&quot; blends a dark quad over the screen. Let it through only where the count says shadow.</source>
        <translation>«Sombra» mezcla un rectángulo oscuro sobre la pantalla. Déjalo pasar solo donde la cuenta indica sombra.</translation>
    </message>
    <message>
        <source>The camera is now inside the shadow, so the count starts wrong. Count the faces that are hidden instead, from behind the scene. This is the z-fail method.</source>
        <translation>Ahora la cámara está dentro de la sombra, así que la cuenta empieza mal. Cuenta en su lugar las caras ocultas, desde detrás de la escena. Es el método z-fail.</translation>
    </message>
    <message>
        <source>The faces come in any order, so the count must wrap rather than stop at 0.</source>
        <translation>Las caras llegan en cualquier orden, así que la cuenta debe dar la vuelta en vez de pararse en 0.</translation>
    </message>
    <message>
        <source>Set pass to INCR_WRAP for FRONT, and to DECR_WRAP for BACK.</source>
        <translation>Pon pass en INCR_WRAP para FRONT y en DECR_WRAP para BACK.</translation>
    </message>
    <message>
        <source>The ray enters the volume once.</source>
        <translation>El rayo entra una vez en el volumen.</translation>
    </message>
    <message>
        <source>It also leaves it before it reaches the floor.</source>
        <translation>También sale de él antes de llegar al suelo.</translation>
    </message>
    <message>
        <source>Lit pixels hold 0.</source>
        <translation>Los píxeles iluminados guardan 0.</translation>
    </message>
    <message>
        <source>Set func to NOTEQUAL and ref to 0.</source>
        <translation>Pon func en NOTEQUAL y ref en 0.</translation>
    </message>
    <message>
        <source>Hidden faces run the depthFail op, and the signs change places.</source>
        <translation>Las caras ocultas ejecutan depthFail, y los signos se intercambian.</translation>
    </message>
    <message>
        <source>Set both pass ops to KEEP, and depthFail to INCR_WRAP for BACK and DECR_WRAP for FRONT.</source>
        <translation>Pon los dos pass en KEEP, y depthFail en INCR_WRAP para BACK y DECR_WRAP para FRONT.</translation>
    </message>
    <message>
        <source>Every node is right. What must the window have?</source>
        <translation>Todos los nodos están bien. ¿Qué debe tener la ventana?</translation>
    </message>
    <message>
        <source>Switch on View &gt; Stencil Buffer.</source>
        <translation>Activa Ver &gt; Búfer de stencil.</translation>
    </message>
    <message>
        <source>This looks right until you orbit the camera. Find out what is left behind, and mend it.</source>
        <translation>Parece correcto hasta que giras la cámara. Averigua qué se queda atrás y arréglalo.</translation>
    </message>
    <message>
        <source>Add STENCIL to the buffers of Clear.</source>
        <translation>Añade STENCIL a los búferes de Borrar.</translation>
    </message>
    <message>
        <source>A clear that doesn&apos;t</source>
        <translation>Un borrado que no borra</translation>
    </message>
    <message>
        <source>A clear obeys the write masks.</source>
        <translation>Un borrado obedece a las máscaras de escritura.</translation>
    </message>
    <message>
        <source>Open the Stencil Mask that feeds Clear.</source>
        <translation>Abre la Máscara de stencil que alimenta Borrar.</translation>
    </message>
    <message>
        <source>The wrong number</source>
        <translation>El número equivocado</translation>
    </message>
    <message>
        <source>The reflection is missing. Click a pixel where it should be to ask why, and bring it back.</source>
        <translation>Falta el reflejo. Haz clic en un píxel donde debería estar para saber por qué, y recupéralo.</translation>
    </message>
    <message>
        <source>Which values can the stencil hold here?</source>
        <translation>¿Qué valores puede guardar aquí el stencil?</translation>
    </message>
    <message>
        <source>Greater than what?</source>
        <translation>¿Mayor que qué?</translation>
    </message>
    <message>
        <source>You want 0 &lt; stored. That is LESS with ref 0.</source>
        <translation>Quieres 0 &lt; guardado. Eso es LESS con ref 0.</translation>
    </message>
    <message>
        <source>A mark that isn&apos;t made</source>
        <translation>Una marca que no se hace</translation>
    </message>
    <message>
        <source>No op runs while the stencil test is off.</source>
        <translation>Ninguna operación se ejecuta con la prueba de stencil desactivada.</translation>
    </message>
    <message>
        <source>Behind the glass</source>
        <translation>Tras el cristal</translation>
    </message>
    <message>
        <source>The reflection lies behind the floor. Which pass wrote the floor&apos;s depth?</source>
        <translation>El reflejo está detrás del suelo. ¿Qué pasada escribió la profundidad del suelo?</translation>
    </message>
    <message>
        <source>Stop &quot;Mark&quot; from writing depth.</source>
        <translation>Impide que «Marcar» escriba profundidad.</translation>
    </message>
    <message>
        <source>Inside out</source>
        <translation>Del revés</translation>
    </message>
    <message>
        <source>The reflection is there, but not as a mirror would show it. Compare it with the goal, and mend it.</source>
        <translation>El reflejo está, pero no como lo mostraría un espejo. Compáralo con el objetivo y arréglalo.</translation>
    </message>
    <message>
        <source>A mirror turns counter-clockwise triangles into clockwise ones.</source>
        <translation>Un espejo convierte los triángulos antihorarios en horarios.</translation>
    </message>
    <message>
        <source>Set frontFace to CW in the reflection&apos;s Cull node.</source>
        <translation>Pon frontFace en CW en el nodo Descartar caras del reflejo.</translation>
    </message>
    <message>
        <source>Lit from the wrong side</source>
        <translation>Luz por el lado equivocado</translation>
    </message>
    <message>
        <source>Move Place Lights after Scale.</source>
        <translation>Mueve Colocar luces después de Escalar.</translation>
    </message>
    <message>
        <source>Out of the mirror</source>
        <translation>Fuera del espejo</translation>
    </message>
    <message>
        <source>Look at the ring, where it meets the floor.</source>
        <translation>Mira el anillo, donde toca el suelo.</translation>
    </message>
    <message>
        <source>Glass like stone</source>
        <translation>Cristal como piedra</translation>
    </message>
    <message>
        <source>Blending is on, but with the factors that a new context has.</source>
        <translation>La mezcla está activada, pero con los factores de un contexto nuevo.</translation>
    </message>
    <message>
        <source>Set src to SRC_ALPHA and dst to ONE_MINUS_SRC_ALPHA.</source>
        <translation>Pon src en SRC_ALPHA y dst en ONE_MINUS_SRC_ALPHA.</translation>
    </message>
    <message>
        <source>Twice as dark</source>
        <translation>El doble de oscura</translation>
    </message>
    <message>
        <source>The shadow is darker than in the goal, though its colour is right. Mend it.</source>
        <translation>La sombra es más oscura que en el objetivo, aunque su color es correcto. Arréglala.</translation>
    </message>
    <message>
        <source>Bar 1</source>
        <translation>Barra 1</translation>
    </message>
    <message>
        <source>Bar 2</source>
        <translation>Barra 2</translation>
    </message>
    <message>
        <source>Bar 3</source>
        <translation>Barra 3</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Mark 1</source>
        <translation>Marcar 1</translation>
    </message>
    <message>
        <source>Mark 2</source>
        <translation>Marcar 2</translation>
    </message>
    <message>
        <source>Mark 3</source>
        <translation>Marcar 3</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Lámina</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>Cuenco</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Draw the floor</source>
        <translation>Dibujar el suelo</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Draw the objects</source>
        <translation>Dibujar los objetos</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Reflejo</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Draw and mark</source>
        <translation>Dibujar y marcar</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Sombra</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Draw the wall</source>
        <translation>Dibujar la pared</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Capped section</source>
        <translation>Sección con tapa</translation>
    </message>
    <message>
        <source>The clipped solid&apos;s back faces count up and its front faces down, which leaves a mark just where the cut shows its inside. A quad on the plane is drawn there.</source>
        <translation>Las caras traseras del sólido recortado suman y las frontales restan, lo que deja una marca justo donde el corte muestra su interior. Ahí se dibuja un rectángulo sobre el plano.</translation>
    </message>
    <message>
        <source>CSG of convex solids</source>
        <translation>CSG de sólidos convexos</translation>
    </message>
    <message>
        <source>One subgraph trims a side of one solid to what lies inside or outside another. Used four times, it gives a cube less a sphere, on the left, and what they share, on the right.</source>
        <translation>Un subgrafo recorta un lado de un sólido a lo que queda dentro o fuera de otro. Usado cuatro veces, da un cubo menos una esfera, a la izquierda, y lo que comparten, a la derecha.</translation>
    </message>
    <message>
        <source>Decal</source>
        <translation>Calcomanía</translation>
    </message>
    <message>
        <source>The wall marks where it is visible, and the decal is drawn on that mark with no depth test, so it never fights with the wall.</source>
        <translation>La pared marca dónde es visible, y la calcomanía se dibuja en esa marca sin prueba de profundidad, así que nunca compite con la pared.</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>Noise is marked where its alpha is over a threshold that swings with time. One scene is drawn on the mark and the other off it.</source>
        <translation>El ruido se marca donde su alfa supera un umbral que oscila con el tiempo. Una escena se dibuja en la marca y la otra fuera.</translation>
    </message>
    <message>
        <source>Facing mirrors</source>
        <translation>Espejos enfrentados</translation>
    </message>
    <message>
        <source>Each round marks the next mirror inside the last, resets the depth there and draws the room reflected once more. The repeat carries the reflections from round to round; its count is the depth.</source>
        <translation>Cada vuelta marca el siguiente espejo dentro del anterior, reinicia ahí la profundidad y dibuja la sala reflejada una vez más. La repetición lleva los reflejos de una vuelta a otra; su count es el número de niveles.</translation>
    </message>
    <message>
        <source>Floor reflection</source>
        <translation>Reflejo en el suelo</translation>
    </message>
    <message>
        <source>Marks the floor in the stencil, then draws the objects upside down, only on the mark and only below the floor. The floor is blended over them.</source>
        <translation>Marca el suelo en el stencil y dibuja los objetos boca abajo, solo en la marca y solo bajo el suelo. El suelo se mezcla encima.</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>A disc on the screen is marked. The scene is drawn magnified on the mark, and as it is everywhere else.</source>
        <translation>Se marca un disco en la pantalla. La escena se dibuja ampliada en la marca, y tal cual en el resto.</translation>
    </message>
    <message>
        <source>Nested clipping</source>
        <translation>Recorte anidado</translation>
    </message>
    <message>
        <source>Entering a shape counts up inside its parent, and leaving it counts down again. Whatever is drawn in between stays inside every shape round it, as in a user interface.</source>
        <translation>Entrar en una forma suma dentro de la que la contiene, y salir resta de nuevo. Lo que se dibuja entretanto queda dentro de todas las formas que lo rodean, como en una interfaz.</translation>
    </message>
    <message>
        <source>Marks the objects as it draws them, then draws them again, grown and unlit, everywhere but on the mark. Only the rim is left.</source>
        <translation>Marca los objetos al dibujarlos y los vuelve a dibujar, engordados y sin luz, en todas partes salvo en la marca. Solo queda el borde.</translation>
    </message>
    <message>
        <source>Overdraw map</source>
        <translation>Mapa de sobredibujado</translation>
    </message>
    <message>
        <source>Every fragment adds 1, whether it passes the depth test or not. Then each count is painted in its own colour, from blue for 1 to yellow for 8.</source>
        <translation>Cada fragmento suma 1, supere o no la prueba de profundidad. Luego cada cuenta se pinta de su color, del azul para 1 al amarillo para 8.</translation>
    </message>
    <message>
        <source>Planar shadow</source>
        <translation>Sombra plana</translation>
    </message>
    <message>
        <source>The objects are flattened onto the floor from a light. The floor is marked, and the shadow wipes the mark as it goes, so it stays on the floor and darkens each pixel once.</source>
        <translation>Los objetos se aplastan contra el suelo desde una luz. El suelo está marcado y la sombra borra la marca a su paso, así que se queda en el suelo y oscurece cada píxel una vez.</translation>
    </message>
    <message>
        <source>Polygon fill</source>
        <translation>Relleno de polígonos</translation>
    </message>
    <message>
        <source>A fan of triangles is counted into the stencil, and a cover pass paints what is not 0 and wipes it. The even-odd rule, on the left, leaves the centre out; the non-zero rule fills it.</source>
        <translation>Un abanico de triángulos se cuenta en el stencil, y una pasada de cobertura pinta lo que no es 0 y lo borra. La regla par-impar, a la izquierda, deja fuera el centro; la de distinto de cero lo rellena.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>The opening is marked and its depth reset. Another scene is drawn there from a camera carried to the exit, clipped at the exit. Then the opening&apos;s depth is sealed.</source>
        <translation>La abertura se marca y su profundidad se reinicia. Ahí se dibuja otra escena desde una cámara llevada a la salida, recortada en ella. Luego se sella la profundidad de la abertura.</translation>
    </message>
    <message>
        <source>Shadow volumes, z-fail</source>
        <translation>Volúmenes, z-fail</translation>
    </message>
    <message>
        <source>After an ambient pass, each light counts its capped volumes&apos; faces behind the scene, and adds its light where the count is 0. This holds from inside a shadow too.</source>
        <translation>Tras una pasada ambiental, cada luz cuenta las caras de sus volúmenes cerrados que quedan tras la escena, y suma su luz donde la cuenta es 0. Vale también desde dentro de una sombra.</translation>
    </message>
    <message>
        <source>Shadow volumes, z-pass</source>
        <translation>Volúmenes, z-pass</translation>
    </message>
    <message>
        <source>Counts the volumes&apos; faces in front of the scene: up on the way in, down on the way out. What is not 0 is darkened. Move the camera into a shadow to see it break.</source>
        <translation>Cuenta las caras de los volúmenes delante de la escena: suma al entrar y resta al salir. Lo que no es 0 se oscurece. Mete la cámara en una sombra para ver cómo falla.</translation>
    </message>
    <message>
        <source>Wall mirror</source>
        <translation>Espejo de pared</translation>
    </message>
    <message>
        <source>One plane places the mirror, reflects the room and clips it. The mirror is marked where it is seen, and the depth under the mark is reset so that the reflection can be drawn behind it.</source>
        <translation>Un solo plano coloca el espejo, refleja la sala y la recorta. El espejo se marca donde se ve, y la profundidad bajo la marca se reinicia para poder dibujar el reflejo detrás.</translation>
    </message>
    <message>
        <source>X-ray</source>
        <translation>Rayos X</translation>
    </message>
    <message>
        <source>The figure marks where it is seen. Drawn again with the depth test reversed, it tints its hidden part, and counts so that each pixel is tinted once.</source>
        <translation>La figura marca dónde se ve. Dibujada otra vez con la prueba de profundidad invertida, tiñe su parte oculta y cuenta para teñir cada píxel una vez.</translation>
    </message>
    <message>
        <source>After a swap, GL leaves a window&apos;s buffers undefined, and WebGL clears them. Many drivers keep old values, as the preview does.</source>
        <translation>Tras un intercambio, GL deja indefinidos los búferes de la ventana, y WebGL los borra. Muchos controladores conservan los valores viejos, como la vista previa.</translation>
    </message>
    <message>
        <source>Deferred lights</source>
        <translation>Luces diferidas</translation>
    </message>
    <message>
        <source>The scene is drawn once, as colours, normals and positions. Each of 64 lamps then marks the pixels inside its volume in the stencil, and lights only those.</source>
        <translation>La escena se dibuja una vez, como colores, normales y posiciones. Luego cada una de las 64 lámparas marca en el stencil los píxeles del interior de su volumen, e ilumina solo esos.</translation>
    </message>
    <message>
        <source>Frosted floor</source>
        <translation>Suelo esmerilado</translation>
    </message>
    <message>
        <source>The reflection is drawn into a framebuffer, and blurred more the higher a thing stands above the floor. It is shown on the floor&apos;s mark, and the floor is blended over it.</source>
        <translation>El reflejo se dibuja en un framebuffer y se desenfoca más cuanto más alto está algo sobre el suelo. Se muestra en la marca del suelo, y el suelo se mezcla encima.</translation>
    </message>
    <message>
        <source>Glow outline</source>
        <translation>Contorno luminoso</translation>
    </message>
    <message>
        <source>The objects&apos; plain colours go into a small framebuffer, and are blurred across and then down. The blur is added to the picture everywhere but on the objects&apos; own mark.</source>
        <translation>Los colores planos de los objetos van a un framebuffer pequeño y se desenfocan en horizontal y luego en vertical. El desenfoque se suma a la imagen en todas partes salvo en la marca de los objetos.</translation>
    </message>
    <message>
        <source>Jump flood outline</source>
        <translation>Contorno por jump flood</translation>
    </message>
    <message>
        <source>Each pixel learns the way to the nearest object from its neighbours 8, 4, 2 and 1 pixels away. So the outline is as wide near as far, and round at every corner.</source>
        <translation>Cada píxel aprende el camino al objeto más cercano de sus vecinos a 8, 4, 2 y 1 píxeles. Así el contorno es igual de ancho cerca que lejos, y redondo en cada esquina.</translation>
    </message>
    <message>
        <source>Shadow map</source>
        <translation>Mapa de sombras</translation>
    </message>
    <message>
        <source>The scene&apos;s depth is drawn as the sun sees it. A fragment is in shadow if the map holds something nearer to the sun; nine filtered comparisons soften the edge.</source>
        <translation>La profundidad de la escena se dibuja como la ve el sol. Un fragmento está en sombra si el mapa guarda algo más cercano al sol; nueve comparaciones filtradas suavizan el borde.</translation>
    </message>
    <message>
        <source>Smooth path fill</source>
        <translation>Relleno suavizado</translation>
    </message>
    <message>
        <source>Each petal toggles the stencil of a multisampled framebuffer, sample by sample. A cover pass paints what is odd, and a blit averages the samples into smooth edges.</source>
        <translation>Cada pétalo invierte el stencil de un framebuffer multimuestreado, muestra a muestra. Una pasada de cobertura pinta lo impar, y un blit promedia las muestras en bordes suaves.</translation>
    </message>
    <message>
        <source>Stencil bloom</source>
        <translation>Resplandor con stencil</translation>
    </message>
    <message>
        <source>Only the neon marks the stencil, so only it blooms, however bright the ball is. Its pixels are copied out and blurred six times, each twice as wide, and the blurs are added up.</source>
        <translation>Solo el neón marca el stencil, así que solo él resplandece, por brillante que sea la bola. Sus píxeles se copian y se desenfocan seis veces, cada una el doble de ancha, y los desenfoques se suman.</translation>
    </message>
    <message>
        <source>Rippling water</source>
        <translation>Agua con ondas</translation>
    </message>
    <message>
        <source>What is above the water is mirrored into one framebuffer, and what is below goes into another. The surface bends both by its ripples, and mixes them by Fresnel&apos;s law.</source>
        <translation>Lo que está sobre el agua se refleja en un framebuffer, y lo que está debajo va a otro. La superficie deforma ambos con sus ondas y los mezcla según la ley de Fresnel.</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Tapa</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Count the faces</source>
        <translation>Contar las caras</translation>
    </message>
    <message>
        <source>Colour off</source>
        <translation>Sin color</translation>
    </message>
    <message>
        <source>No depth</source>
        <translation>Sin profundidad</translation>
    </message>
    <message>
        <source>Count back up</source>
        <translation>Traseras suman</translation>
    </message>
    <message>
        <source>Count front down</source>
        <translation>Frontales restan</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Draw the cap</source>
        <translation>Dibujar la tapa</translation>
    </message>
    <message>
        <source>Light both sides</source>
        <translation>Iluminar ambos lados</translation>
    </message>
    <message>
        <source>Inside the solid</source>
        <translation>Dentro del sólido</translation>
    </message>
    <message>
        <source>Draw the solid</source>
        <translation>Dibujar el sólido</translation>
    </message>
    <message>
        <source>Cutting plane</source>
        <translation>Plano de corte</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Mirrors and portals</source>
        <translation>Espejos y portales</translation>
    </message>
    <message>
        <source>Outlines and x-ray</source>
        <translation>Contornos y rayos X</translation>
    </message>
    <message>
        <source>Light and shadow</source>
        <translation>Luz y sombra</translation>
    </message>
    <message>
        <source>Cuts and masks</source>
        <translation>Cortes y máscaras</translation>
    </message>
    <message>
        <source>Flat shapes</source>
        <translation>Formas planas</translation>
    </message>
    <message>
        <source>Back side</source>
        <translation>Lado trasero</translation>
    </message>
    <message>
        <source>Inside the cutter</source>
        <translation>Dentro del cortador</translation>
    </message>
    <message>
        <source>Count the cutter</source>
        <translation>Contar el cortador</translation>
    </message>
    <message>
        <source>No depth write</source>
        <translation>Sin escribir profundidad</translation>
    </message>
    <message>
        <source>Count front up</source>
        <translation>Frontales suman</translation>
    </message>
    <message>
        <source>Count back down</source>
        <translation>Traseras restan</translation>
    </message>
    <message>
        <source>Left cube</source>
        <translation>Cubo izquierdo</translation>
    </message>
    <message>
        <source>Right cube</source>
        <translation>Cubo derecho</translation>
    </message>
    <message>
        <source>cutter</source>
        <translation>cortador</translation>
    </message>
    <message>
        <source>A ∩ B: flats</source>
        <translation>A ∩ B: planas</translation>
    </message>
    <message>
        <source>Front side</source>
        <translation>Lado frontal</translation>
    </message>
    <message>
        <source>Outside the cutter</source>
        <translation>Fuera del cortador</translation>
    </message>
    <message>
        <source>A − B: hollow</source>
        <translation>A − B: hueco</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>conservar</translation>
    </message>
    <message>
        <source>Depth of that side</source>
        <translation>Profundidad de ese lado</translation>
    </message>
    <message>
        <source>A − B: rest</source>
        <translation>A − B: resto</translation>
    </message>
    <message>
        <source>A ∩ B: rounds</source>
        <translation>A ∩ B: curvas</translation>
    </message>
    <message>
        <source>Draw what is kept</source>
        <translation>Dibujar lo que queda</translation>
    </message>
    <message>
        <source>Just that side</source>
        <translation>Solo ese lado</translation>
    </message>
    <message>
        <source>side</source>
        <translation>lado</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>sólido</translation>
    </message>
    <message>
        <source>Left sphere</source>
        <translation>Esfera izquierda</translation>
    </message>
    <message>
        <source>Right sphere</source>
        <translation>Esfera derecha</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Clear depth, stencil</source>
        <translation>Borrar prof. y stencil</translation>
    </message>
    <message>
        <source>Draw and mark wall</source>
        <translation>Dibujar y marcar pared</translation>
    </message>
    <message>
        <source>Always pass</source>
        <translation>Pasar siempre</translation>
    </message>
    <message>
        <source>1 where visible</source>
        <translation>1 donde se ve</translation>
    </message>
    <message>
        <source>Draw the decal</source>
        <translation>Dibujar la calcomanía</translation>
    </message>
    <message>
        <source>Only on 1</source>
        <translation>Solo en 1</translation>
    </message>
    <message>
        <source>Wall plane</source>
        <translation>Plano de la pared</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Rey</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Draw what is in front</source>
        <translation>Dibujar lo de delante</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Even spacing</source>
        <translation>Reparto uniforme</translation>
    </message>
    <message>
        <source>Back side only</source>
        <translation>Solo el lado trasero</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Draw its bulb</source>
        <translation>Dibujar su bombilla</translation>
    </message>
    <message>
        <source>Clear the light</source>
        <translation>Borrar la luz</translation>
    </message>
    <message>
        <source>Clear the G-buffer</source>
        <translation>Borrar el G-buffer</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Cono</translation>
    </message>
    <message>
        <source>Next lamp</source>
        <translation>Lámpara siguiente</translation>
    </message>
    <message>
        <source>Draw the scene</source>
        <translation>Dibujar la escena</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposición</translation>
    </message>
    <message>
        <source>Golden angle</source>
        <translation>Ángulo áureo</translation>
    </message>
    <message>
        <source>Face the eye, glow</source>
        <translation>De cara al ojo, brillar</translation>
    </message>
    <message>
        <source>On the mark</source>
        <translation>Sobre la marca</translation>
    </message>
    <message>
        <source>Into the light</source>
        <translation>Hacia la luz</translation>
    </message>
    <message>
        <source>Into the G-buffer</source>
        <translation>Hacia el G-buffer</translation>
    </message>
    <message>
        <source>For each lamp</source>
        <translation>Para cada lámpara</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>Mark its inside</source>
        <translation>Marcar su interior</translation>
    </message>
    <message>
        <source>Out along it</source>
        <translation>Hacia fuera</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Point light</source>
        <translation>Luz puntual</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Read the colours</source>
        <translation>Leer los colores</translation>
    </message>
    <message>
        <source>Read the light</source>
        <translation>Leer la luz</translation>
    </message>
    <message>
        <source>Read the normals</source>
        <translation>Leer las normales</translation>
    </message>
    <message>
        <source>Read the positions</source>
        <translation>Leer las posiciones</translation>
    </message>
    <message>
        <source>Record, unlit</source>
        <translation>Registrar, sin luz</translation>
    </message>
    <message>
        <source>Clear of the ball</source>
        <translation>Lejos de la bola</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Light the mark</source>
        <translation>Iluminar la marca</translation>
    </message>
    <message>
        <source>Show the light</source>
        <translation>Mostrar la luz</translation>
    </message>
    <message>
        <source>Bulb</source>
        <translation>Bombilla</translation>
    </message>
    <message>
        <source>G-buffer</source>
        <translation>G-buffer</translation>
    </message>
    <message>
        <source>This lamp</source>
        <translation>Esta lámpara</translation>
    </message>
    <message>
        <source>Degrees a second</source>
        <translation>Grados por segundo</translation>
    </message>
    <message>
        <source>Tone map</source>
        <translation>Mapeo de tonos</translation>
    </message>
    <message>
        <source>Round the spiral</source>
        <translation>Por la espiral</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Warmth</source>
        <translation>Calidez</translation>
    </message>
    <message>
        <source>Wipe it</source>
        <translation>Limpiarla</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Tetera</translation>
    </message>
    <message>
        <source>Draw scene A</source>
        <translation>Dibujar la escena A</translation>
    </message>
    <message>
        <source>Only on 0</source>
        <translation>Solo en 0</translation>
    </message>
    <message>
        <source>Mark the noise</source>
        <translation>Marcar el ruido</translation>
    </message>
    <message>
        <source>Over the threshold</source>
        <translation>Sobre el umbral</translation>
    </message>
    <message>
        <source>Write 1</source>
        <translation>Escribir 1</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Scene A</source>
        <translation>Escena A</translation>
    </message>
    <message>
        <source>Scene B</source>
        <translation>Escena B</translation>
    </message>
    <message>
        <source>Draw scene B</source>
        <translation>Dibujar la escena B</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Vaivén</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Carry the reflection</source>
        <translation>Acumular el reflejo</translation>
    </message>
    <message>
        <source>Draw the room</source>
        <translation>Dibujar la sala</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>For each level</source>
        <translation>Para cada nivel</translation>
    </message>
    <message>
        <source>Mark the mirror</source>
        <translation>Marcar el espejo</translation>
    </message>
    <message>
        <source>On this level</source>
        <translation>En este nivel</translation>
    </message>
    <message>
        <source>Count up</source>
        <translation>Sumar uno</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nivel siguiente</translation>
    </message>
    <message>
        <source>This mirror</source>
        <translation>Este espejo</translation>
    </message>
    <message>
        <source>Draw reflection</source>
        <translation>Dibujar el reflejo</translation>
    </message>
    <message>
        <source>On the next level</source>
        <translation>En el nivel siguiente</translation>
    </message>
    <message>
        <source>Reset under it</source>
        <translation>Reiniciar debajo</translation>
    </message>
    <message>
        <source>Depth to far</source>
        <translation>Profundidad al fondo</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Sin luz</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>1 or -1</source>
        <translation>1 o -1</translation>
    </message>
    <message>
        <source>Only the front</source>
        <translation>Solo el frente</translation>
    </message>
    <message>
        <source>Swap the faces</source>
        <translation>Cambiar las caras</translation>
    </message>
    <message>
        <source>Reflect the lights</source>
        <translation>Reflejar las luces</translation>
    </message>
    <message>
        <source>Reflect again</source>
        <translation>Reflejar otra vez</translation>
    </message>
    <message>
        <source>Clip in 3D</source>
        <translation>Recortar en 3D</translation>
    </message>
    <message>
        <source>King at the edge</source>
        <translation>Rey en el borde</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Flip the lights</source>
        <translation>Voltear las luces</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Keep the mark</source>
        <translation>Conservar la marca</translation>
    </message>
    <message>
        <source>Mark the floor</source>
        <translation>Marcar el suelo</translation>
    </message>
    <message>
        <source>1. Write 1 in the stencil wherever the floor is seen, and no colour.</source>
        <translation>1. Escribe 1 en el stencil donde se ve el suelo, sin color.</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>2. Flip the objects and lights.
3. Keep what is below the floor and on the mark.
4. Draw: that is the reflection.</source>
        <translation>2. Voltea los objetos y las luces.
3. Conserva lo que está bajo el suelo y sobre la marca.
4. Dibuja: eso es el reflejo.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>5. Start again, with no clip and no flip.
6. Put the lights back.
7. Blend the floor over the reflection.
8. Draw the real objects.</source>
        <translation>5. Empieza de nuevo, sin recorte ni volteo.
6. Devuelve las luces.
7. Mezcla el suelo sobre el reflejo.
8. Dibuja los objetos reales.</translation>
    </message>
    <message>
        <source>Clip in 2D</source>
        <translation>Recortar en 2D</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Sunken ring</source>
        <translation>Anillo hundido</translation>
    </message>
    <message>
        <source>Top side only</source>
        <translation>Solo por arriba</translation>
    </message>
    <message>
        <source>No clip, no flip</source>
        <translation>Sin recorte ni volteo</translation>
    </message>
    <message>
        <source>Lights back</source>
        <translation>Luces de vuelta</translation>
    </message>
    <message>
        <source>What is above</source>
        <translation>Lo que está arriba</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>A lo ancho</translation>
    </message>
    <message>
        <source>Blur by height</source>
        <translation>Desenfocar por altura</translation>
    </message>
    <message>
        <source>Blur across</source>
        <translation>Desenfocar a lo ancho</translation>
    </message>
    <message>
        <source>Blur down</source>
        <translation>Desenfocar a lo alto</translation>
    </message>
    <message>
        <source>Clear the heights</source>
        <translation>Borrar las alturas</translation>
    </message>
    <message>
        <source>Clear the reflection</source>
        <translation>Borrar el reflejo</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>A lo alto</translation>
    </message>
    <message>
        <source>Draw the heights</source>
        <translation>Dibujar las alturas</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Esmerilado</translation>
    </message>
    <message>
        <source>Blurred both ways</source>
        <translation>Desenfocado del todo</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Alturas</translation>
    </message>
    <message>
        <source>Into the last</source>
        <translation>Hacia el último</translation>
    </message>
    <message>
        <source>Into the heights</source>
        <translation>Hacia las alturas</translation>
    </message>
    <message>
        <source>Into the reflection</source>
        <translation>Hacia el reflejo</translation>
    </message>
    <message>
        <source>Into the next</source>
        <translation>Hacia el siguiente</translation>
    </message>
    <message>
        <source>Read the blur</source>
        <translation>Leer el desenfoque</translation>
    </message>
    <message>
        <source>Read the heights</source>
        <translation>Leer las alturas</translation>
    </message>
    <message>
        <source>Read the reflection</source>
        <translation>Leer el reflejo</translation>
    </message>
    <message>
        <source>Read that</source>
        <translation>Leer eso</translation>
    </message>
    <message>
        <source>Show the blur</source>
        <translation>Mostrar el desenfoque</translation>
    </message>
    <message>
        <source>Blurred across</source>
        <translation>Desenfocado a lo ancho</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Baldosas</translation>
    </message>
    <message>
        <source>Add the glow</source>
        <translation>Añadir el resplandor</translation>
    </message>
    <message>
        <source>Gaussian blur</source>
        <translation>Desenfoque gaussiano</translation>
    </message>
    <message>
        <source>Clear the shapes</source>
        <translation>Borrar las formas</translation>
    </message>
    <message>
        <source>Draw the shapes</source>
        <translation>Dibujar las formas</translation>
    </message>
    <message>
        <source>Fade far off</source>
        <translation>Atenuar a lo lejos</translation>
    </message>
    <message>
        <source>Into the third</source>
        <translation>Hacia el tercero</translation>
    </message>
    <message>
        <source>Into the shapes</source>
        <translation>Hacia las formas</translation>
    </message>
    <message>
        <source>Into the second</source>
        <translation>Hacia el segundo</translation>
    </message>
    <message>
        <source>Not on the mark</source>
        <translation>Fuera de la marca</translation>
    </message>
    <message>
        <source>Read the glow</source>
        <translation>Leer el resplandor</translation>
    </message>
    <message>
        <source>Read the shapes</source>
        <translation>Leer las formas</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Shine</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Far ball</source>
        <translation>Bola lejana</translation>
    </message>
    <message>
        <source>Colour by distance</source>
        <translation>Color por distancia</translation>
    </message>
    <message>
        <source>All is far off</source>
        <translation>Todo está lejos</translation>
    </message>
    <message>
        <source>Halve the jump</source>
        <translation>Medio salto</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Inundar</translation>
    </message>
    <message>
        <source>No way to go</source>
        <translation>Sin camino</translation>
    </message>
    <message>
        <source>Into the other</source>
        <translation>Hacia el otro</translation>
    </message>
    <message>
        <source>Into ping</source>
        <translation>Hacia ping</translation>
    </message>
    <message>
        <source>Ask 9 neighbours</source>
        <translation>Preguntar a 9 vecinos</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Ping</translation>
    </message>
    <message>
        <source>Pong</source>
        <translation>Pong</translation>
    </message>
    <message>
        <source>Read one</source>
        <translation>Leer uno</translation>
    </message>
    <message>
        <source>Read the ways</source>
        <translation>Leer los caminos</translation>
    </message>
    <message>
        <source>The last one drawn</source>
        <translation>El último dibujado</translation>
    </message>
    <message>
        <source>Draw the outline</source>
        <translation>Dibujar el contorno</translation>
    </message>
    <message>
        <source>Near ring</source>
        <translation>Anillo cercano</translation>
    </message>
    <message>
        <source>For each jump</source>
        <translation>Para cada salto</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Draw the seeds</source>
        <translation>Dibujar las semillas</translation>
    </message>
    <message>
        <source>Width and colours</source>
        <translation>Ancho y colores</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Which round</source>
        <translation>Qué ronda</translation>
    </message>
    <message>
        <source>Lens centre</source>
        <translation>Centro de la lente</translation>
    </message>
    <message>
        <source>Draw magnified</source>
        <translation>Dibujar ampliado</translation>
    </message>
    <message>
        <source>Magnify</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Mark the lens</source>
        <translation>Marcar la lente</translation>
    </message>
    <message>
        <source>Draw the rest</source>
        <translation>Dibujar el resto</translation>
    </message>
    <message>
        <source>Draw the rim</source>
        <translation>Dibujar el borde</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Banda</translation>
    </message>
    <message>
        <source>First child</source>
        <translation>Primer hijo</translation>
    </message>
    <message>
        <source>Second child</source>
        <translation>Segundo hijo</translation>
    </message>
    <message>
        <source>Draw its content</source>
        <translation>Dibujar su contenido</translation>
    </message>
    <message>
        <source>At depth 2</source>
        <translation>En el nivel 2</translation>
    </message>
    <message>
        <source>Enter first child</source>
        <translation>Entrar en el primer hijo</translation>
    </message>
    <message>
        <source>At depth 1</source>
        <translation>En el nivel 1</translation>
    </message>
    <message>
        <source>Enter second child</source>
        <translation>Entrar en el segundo hijo</translation>
    </message>
    <message>
        <source>Enter the panel</source>
        <translation>Entrar en el panel</translation>
    </message>
    <message>
        <source>At depth 0</source>
        <translation>En el nivel 0</translation>
    </message>
    <message>
        <source>Leave first child</source>
        <translation>Salir del primer hijo</translation>
    </message>
    <message>
        <source>Count down</source>
        <translation>Restar uno</translation>
    </message>
    <message>
        <source>Leave second child</source>
        <translation>Salir del segundo hijo</translation>
    </message>
    <message>
        <source>Leave the panel</source>
        <translation>Salir del panel</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Rim colour</source>
        <translation>Color del borde</translation>
    </message>
    <message>
        <source>Rim width</source>
        <translation>Ancho del borde</translation>
    </message>
    <message>
        <source>Count fragments</source>
        <translation>Contar fragmentos</translation>
    </message>
    <message>
        <source>Add 1</source>
        <translation>Sumar 1</translation>
    </message>
    <message>
        <source>Next count</source>
        <translation>Cuenta siguiente</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Halo</translation>
    </message>
    <message>
        <source>Its colour</source>
        <translation>Su color</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>La cuenta</translation>
    </message>
    <message>
        <source>For each count</source>
        <translation>Para cada cuenta</translation>
    </message>
    <message>
        <source>Paint that count</source>
        <translation>Pintar esa cuenta</translation>
    </message>
    <message>
        <source>Only that count</source>
        <translation>Solo esa cuenta</translation>
    </message>
    <message>
        <source>Warmer</source>
        <translation>Más cálido</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Peón</translation>
    </message>
    <message>
        <source>Draw and mark floor</source>
        <translation>Dibujar y marcar suelo</translation>
    </message>
    <message>
        <source>Draw the shadow</source>
        <translation>Dibujar la sombra</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Oscuridad</translation>
    </message>
    <message>
        <source>Off the floor</source>
        <translation>Separada del suelo</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Aplanar</translation>
    </message>
    <message>
        <source>Wipe the mark</source>
        <translation>Limpiar la marca</translation>
    </message>
    <message>
        <source>Write 0</source>
        <translation>Escribir 0</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Cubrirla</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Dentro</translation>
    </message>
    <message>
        <source>Even-odd rule</source>
        <translation>Regla par-impar</translation>
    </message>
    <message>
        <source>One bit</source>
        <translation>Un bit</translation>
    </message>
    <message>
        <source>Toggle it</source>
        <translation>Invertirlo</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Left star</source>
        <translation>Estrella izquierda</translation>
    </message>
    <message>
        <source>Non-zero rule</source>
        <translation>Regla de no cero</translation>
    </message>
    <message>
        <source>Right star</source>
        <translation>Estrella derecha</translation>
    </message>
    <message>
        <source>Pentagram</source>
        <translation>Pentagrama</translation>
    </message>
    <message>
        <source>Behind the exit</source>
        <translation>Tras la salida</translation>
    </message>
    <message>
        <source>Draw this side</source>
        <translation>Dibujar este lado</translation>
    </message>
    <message>
        <source>Draw the far side</source>
        <translation>Dibujar el otro lado</translation>
    </message>
    <message>
        <source>Beyond the exit</source>
        <translation>Más allá de la salida</translation>
    </message>
    <message>
        <source>To the exit</source>
        <translation>Hacia la salida</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aquí</translation>
    </message>
    <message>
        <source>Left post</source>
        <translation>Poste izquierdo</translation>
    </message>
    <message>
        <source>Lintel</source>
        <translation>Dintel</translation>
    </message>
    <message>
        <source>Mark the opening</source>
        <translation>Marcar la abertura</translation>
    </message>
    <message>
        <source>Front only</source>
        <translation>Solo de frente</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Pico</translation>
    </message>
    <message>
        <source>Far sky and depth</source>
        <translation>Cielo y fondo lejanos</translation>
    </message>
    <message>
        <source>Right post</source>
        <translation>Poste derecho</translation>
    </message>
    <message>
        <source>Seal the depth</source>
        <translation>Sellar la profundidad</translation>
    </message>
    <message>
        <source>Depth always</source>
        <translation>Profundidad siempre</translation>
    </message>
    <message>
        <source>There</source>
        <translation>Allí</translation>
    </message>
    <message>
        <source>Sky and haze</source>
        <translation>Cielo y bruma</translation>
    </message>
    <message>
        <source>Against acne</source>
        <translation>Contra el acné</translation>
    </message>
    <message>
        <source>Clear the map</source>
        <translation>Borrar el mapa</translation>
    </message>
    <message>
        <source>Draw the depths</source>
        <translation>Dibujar profundidades</translation>
    </message>
    <message>
        <source>Into the map</source>
        <translation>Hacia el mapa</translation>
    </message>
    <message>
        <source>Along its path</source>
        <translation>Por su trayectoria</translation>
    </message>
    <message>
        <source>Compare depths</source>
        <translation>Comparar profundidades</translation>
    </message>
    <message>
        <source>Sun and sky</source>
        <translation>Sol y cielo</translation>
    </message>
    <message>
        <source>Towards the sun</source>
        <translation>Hacia el sol</translation>
    </message>
    <message>
        <source>The sun</source>
        <translation>El sol</translation>
    </message>
    <message>
        <source>The sun&apos;s matrix</source>
        <translation>La matriz del sol</translation>
    </message>
    <message>
        <source>From the sun</source>
        <translation>Desde el sol</translation>
    </message>
    <message>
        <source>Parallel rays</source>
        <translation>Rayos paralelos</translation>
    </message>
    <message>
        <source>To and fro</source>
        <translation>De un lado a otro</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translation>Despacio</translation>
    </message>
    <message>
        <source>Ambient scene</source>
        <translation>Escena ambiental</translation>
    </message>
    <message>
        <source>No lights</source>
        <translation>Sin luces</translation>
    </message>
    <message>
        <source>Count the volumes</source>
        <translation>Contar los volúmenes</translation>
    </message>
    <message>
        <source>Clamp, no write</source>
        <translation>Limitar, sin escribir</translation>
    </message>
    <message>
        <source>Next light</source>
        <translation>Luz siguiente</translation>
    </message>
    <message>
        <source>For each light</source>
        <translation>Para cada luz</translation>
    </message>
    <message>
        <source>Add the light</source>
        <translation>Añadir la luz</translation>
    </message>
    <message>
        <source>Same depth</source>
        <translation>Misma profundidad</translation>
    </message>
    <message>
        <source>This light only</source>
        <translation>Solo esta luz</translation>
    </message>
    <message>
        <source>Not in shadow</source>
        <translation>Fuera de la sombra</translation>
    </message>
    <message>
        <source>Clear the stencil</source>
        <translation>Borrar el stencil</translation>
    </message>
    <message>
        <source>Count the sides</source>
        <translation>Contar los lados</translation>
    </message>
    <message>
        <source>Dark screen</source>
        <translation>Pantalla oscura</translation>
    </message>
    <message>
        <source>Darken the shadow</source>
        <translation>Oscurecer la sombra</translation>
    </message>
    <message>
        <source>Not the sky</source>
        <translation>El cielo no</translation>
    </message>
    <message>
        <source>In shadow</source>
        <translation>En la sombra</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Paint what is odd</source>
        <translation>Pintar lo impar</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Cubrir</translation>
    </message>
    <message>
        <source>Next petal</source>
        <translation>Pétalo siguiente</translation>
    </message>
    <message>
        <source>For each petal</source>
        <translation>Para cada pétalo</translation>
    </message>
    <message>
        <source>Radial gradient</source>
        <translation>Degradado radial</translation>
    </message>
    <message>
        <source>Into the samples</source>
        <translation>Hacia las muestras</translation>
    </message>
    <message>
        <source>Petal</source>
        <translation>Pétalo</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Four samples</source>
        <translation>Cuatro muestras</translation>
    </message>
    <message>
        <source>20 degrees apart</source>
        <translation>Cada 20 grados</translation>
    </message>
    <message>
        <source>About Z</source>
        <translation>Alrededor de Z</translation>
    </message>
    <message>
        <source>Amber hoop</source>
        <translation>Aro ámbar</translation>
    </message>
    <message>
        <source>Bright ball</source>
        <translation>Bola brillante</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Resplandor</translation>
    </message>
    <message>
        <source>Blue hoop</source>
        <translation>Aro azul</translation>
    </message>
    <message>
        <source>Blur 3 by 3</source>
        <translation>Desenfocar 3 por 3</translation>
    </message>
    <message>
        <source>Marked pixels</source>
        <translation>Píxeles marcados</translation>
    </message>
    <message>
        <source>Clear the bloom</source>
        <translation>Borrar el resplandor</translation>
    </message>
    <message>
        <source>Clear to black</source>
        <translation>Borrar a negro</translation>
    </message>
    <message>
        <source>Next width</source>
        <translation>Ancho siguiente</translation>
    </message>
    <message>
        <source>Draw the ball</source>
        <translation>Dibujar la bola</translation>
    </message>
    <message>
        <source>The one just drawn</source>
        <translation>El recién dibujado</translation>
    </message>
    <message>
        <source>Copy the marked</source>
        <translation>Copiar lo marcado</translation>
    </message>
    <message>
        <source>Add it to the bloom</source>
        <translation>Sumarlo al resplandor</translation>
    </message>
    <message>
        <source>Into the bloom</source>
        <translation>Hacia el resplandor</translation>
    </message>
    <message>
        <source>Into the marked</source>
        <translation>Hacia lo marcado</translation>
    </message>
    <message>
        <source>Into the scene</source>
        <translation>Hacia la escena</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neón</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Ronda siguiente</translation>
    </message>
    <message>
        <source>Pink hoop</source>
        <translation>Aro rosa</translation>
    </message>
    <message>
        <source>Read the bloom</source>
        <translation>Leer el resplandor</translation>
    </message>
    <message>
        <source>Read the scene</source>
        <translation>Leer la escena</translation>
    </message>
    <message>
        <source>For each width</source>
        <translation>Para cada ancho</translation>
    </message>
    <message>
        <source>Show the sum</source>
        <translation>Mostrar la suma</translation>
    </message>
    <message>
        <source>Shrink them</source>
        <translation>Encogerlos</translation>
    </message>
    <message>
        <source>Thin the hoops</source>
        <translation>Afinar los aros</translation>
    </message>
    <message>
        <source>Blur it wider</source>
        <translation>Desenfocar más</translation>
    </message>
    <message>
        <source>Blend the glass</source>
        <translation>Mezclar el cristal</translation>
    </message>
    <message>
        <source>Mirror plane</source>
        <translation>Plano del espejo</translation>
    </message>
    <message>
        <source>Reset its depth</source>
        <translation>Reiniciar su profundidad</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Wipe its colour</source>
        <translation>Limpiar su color</translation>
    </message>
    <message>
        <source>Sunken floor</source>
        <translation>Suelo hundido</translation>
    </message>
    <message>
        <source>What is below</source>
        <translation>Lo que está debajo</translation>
    </message>
    <message>
        <source>Clear to the deep</source>
        <translation>Borrar al color del fondo</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Draw the sky</source>
        <translation>Dibujar el cielo</translation>
    </message>
    <message>
        <source>Into the refraction</source>
        <translation>Hacia la refracción</translation>
    </message>
    <message>
        <source>Draw its sky</source>
        <translation>Dibujar su cielo</translation>
    </message>
    <message>
        <source>Absorb red first</source>
        <translation>Absorber primero el rojo</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Pilar</translation>
    </message>
    <message>
        <source>Read the refraction</source>
        <translation>Leer la refracción</translation>
    </message>
    <message>
        <source>Draw refraction</source>
        <translation>Dibujar la refracción</translation>
    </message>
    <message>
        <source>Ripples, Fresnel</source>
        <translation>Ondas, Fresnel</translation>
    </message>
    <message>
        <source>Looks shallower</source>
        <translation>Parece menos hondo</translation>
    </message>
    <message>
        <source>Evening sky</source>
        <translation>Cielo del atardecer</translation>
    </message>
    <message>
        <source>Refraction</source>
        <translation>Refracción</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>Draw the water</source>
        <translation>Dibujar el agua</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Olas</translation>
    </message>
    <message>
        <source>Draw the world</source>
        <translation>Dibujar el mundo</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Tint the hidden part</source>
        <translation>Teñir la parte oculta</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Only behind</source>
        <translation>Solo detrás</translation>
    </message>
    <message>
        <source>Not yet drawn</source>
        <translation>Aún sin dibujar</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>Contarlo</translation>
    </message>
    <message>
        <source>Draw and mark figure</source>
        <translation>Dibujar y marcar figura</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>The test is LESS with ref 1. What becomes of the sheet&apos;s fragment on the right bar?</source>
        <translation>La prueba es LESS con ref 1. ¿Qué le pasa al fragmento de la lámina en la barra derecha?</translation>
    </message>
    <message>
        <source>That bar holds 3.</source>
        <translation>Esa barra contiene 3.</translation>
    </message>
    <message>
        <source>Is 1 &lt; 3?</source>
        <translation>¿Es 1 &lt; 3?</translation>
    </message>
    <message>
        <source>The mirror image of the ring&apos;s sunken part would be at the circled pixel. What becomes of its fragments in &quot;Reflection&quot;?</source>
        <translation>La imagen reflejada de la parte hundida del anillo estaría en el píxel señalado. ¿Qué les pasa a sus fragmentos en &quot;Reflejo&quot;?</translation>
    </message>
    <message>
        <source>Is that point above the floor, or below it?</source>
        <translation>¿Ese punto está sobre el suelo o debajo?</translation>
    </message>
    <message>
        <source>A clip plane comes before every test.</source>
        <translation>Un plano de recorte va antes de todas las pruebas.</translation>
    </message>
    <message>
        <source>Framebuffers</source>
        <translation>Framebuffers</translation>
    </message>
    <message>
        <source>A pass needn&apos;t draw into the window. A **framebuffer** has its own colour, depth and stencil, and a later pass can read its colour as a texture.

Here the objects are filmed, and the film is shown on a screen. Click through the Steps panel to see both.</source>
        <translation>Una pasada no tiene por qué dibujar en la ventana. Un **framebuffer** tiene su propio color, profundidad y stencil, y una pasada posterior puede leer su color como textura.

Aquí se filman los objetos y la película se proyecta en una pantalla. Recorre el panel Pasos para ver ambas cosas.</translation>
    </message>
    <message>
        <source>The screen is empty, because &quot;Draw the objects&quot; draws into the window, which is cleared next. Send it into the film.</source>
        <translation>La pantalla está vacía, porque &quot;Dibujar los objetos&quot; dibuja en la ventana, que se borra después. Envíalo a la película.</translation>
    </message>
    <message>
        <source>The ring now shows through the ball, though the depth test is on. Mend the film.</source>
        <translation>Ahora el anillo se ve a través de la bola, aunque la prueba de profundidad está activada. Arregla la película.</translation>
    </message>
    <message>
        <source>A pass marks the **window&apos;s** stencil with 1. The next pass draws into the film, with the test `EQUAL 1`. Which stencil does it test?</source>
        <translation>Una pasada marca con 1 el stencil de la **ventana**. La siguiente dibuja en la película, con la prueba `EQUAL 1`. ¿Qué stencil comprueba?</translation>
    </message>
    <message>
        <source>The tests use the buffers of the framebuffer that is bound.</source>
        <translation>Las pruebas usan los buffers del framebuffer que está enlazado.</translation>
    </message>
    <message>
        <source>A small framebuffer costs less to draw. Make the film 32 by 24 pixels, and show each of them as a sharp square.</source>
        <translation>Un framebuffer pequeño cuesta menos de dibujar. Haz la película de 32 por 24 píxeles y muestra cada uno como un cuadrado nítido.</translation>
    </message>
    <message>
        <source>No step inherits the framebuffer of the step before.</source>
        <translation>Ningún paso hereda el framebuffer del paso anterior.</translation>
    </message>
    <message>
        <source>Wire Draw Into to the state of &quot;Draw the objects&quot;.</source>
        <translation>Conecta el nodo que elige el framebuffer al estado de &quot;Dibujar los objetos&quot;.</translation>
    </message>
    <message>
        <source>Without a depth buffer, the depth test always passes.</source>
        <translation>Sin buffer de profundidad, la prueba de profundidad siempre pasa.</translation>
    </message>
    <message>
        <source>Give &quot;Film&quot; a depth and stencil format.</source>
        <translation>Dale a &quot;Película&quot; un formato de profundidad y stencil.</translation>
    </message>
    <message>
        <source>A framebuffer is a whole set of buffers.</source>
        <translation>Un framebuffer es un juego completo de buffers.</translation>
    </message>
    <message>
        <source>The window&apos;s</source>
        <translation>El de la ventana</translation>
    </message>
    <message>
        <source>The film&apos;s</source>
        <translation>El de la película</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>The size is in fractions of the picture until its unit says otherwise.</source>
        <translation>El tamaño va en fracciones de la imagen hasta que su unidad diga otra cosa.</translation>
    </message>
    <message>
        <source>Set the unit to pixel, the size to 32, 24, and the Sampler&apos;s filter to NEAREST.</source>
        <translation>Pon la unidad en pixel, el tamaño en 32, 24 y el filtro del muestreador en NEAREST.</translation>
    </message>
    <message>
        <source>Shaders</source>
        <translation>Shaders</translation>
    </message>
    <message>
        <source>A **fragment shader** runs once for each fragment, before the stencil and depth tests, and gives its colour. Select the Program node to read this one in the GLSL panel.

A `uniform` is a value that the application gives it, the same for a whole pass.</source>
        <translation>Un **shader de fragmentos** se ejecuta una vez por fragmento, antes de las pruebas de stencil y profundidad, y da su color. Selecciona el nodo Programa para leer este en el panel GLSL.

Un `uniform` es un valor que le da la aplicación, el mismo para toda una pasada.</translation>
    </message>
    <message>
        <source>Make the ball orange without touching the GLSL: give `tint` the value 1, 0.5, 0.</source>
        <translation>Pon la bola naranja sin tocar el GLSL: da a `tint` el valor 1, 0.5, 0.</translation>
    </message>
    <message>
        <source>A shader can throw its fragment away. Cut the ball into bands: `discard` wherever `fract(vPosition.y)` is above 0.5.</source>
        <translation>Un shader puede desechar su fragmento. Corta la bola en bandas: usa `discard` donde `fract(vPosition.y)` supere 0.5.</translation>
    </message>
    <message>
        <source>What becomes of the fragment that gets furthest at the circled pixel?</source>
        <translation>¿Qué le pasa al fragmento que llega más lejos en el píxel señalado?</translation>
    </message>
    <message>
        <source>Another shader gives an alpha of 0 in the gaps, and doesn&apos;t discard. Blending is on, so it looks the same. What does the stencil hold in the gaps?</source>
        <translation>Otro shader da un alfa de 0 en los huecos y no descarta. La mezcla está activada, así que se ve igual. ¿Qué contiene el stencil en los huecos?</translation>
    </message>
    <message>
        <source>A fragment that can&apos;t be seen has still passed.</source>
        <translation>Un fragmento que no se ve ha pasado igualmente.</translation>
    </message>
    <message>
        <source>A Uniforms node sets uniforms by name.</source>
        <translation>Un nodo Uniforms fija los uniforms por su nombre.</translation>
    </message>
    <message>
        <source>Select the Uniforms node, or the Program, and change tint in the Inspector.</source>
        <translation>Selecciona el nodo Uniforms, o el Programa, y cambia tint en el Inspector.</translation>
    </message>
    <message>
        <source>Edit the fragment stage in the GLSL panel.</source>
        <translation>Edita la etapa de fragmentos en el panel GLSL.</translation>
    </message>
    <message>
        <source>Start main with: if (fract(vPosition.y) &gt; 0.5) discard;</source>
        <translation>Empieza main con: if (fract(vPosition.y) &gt; 0.5) discard;</translation>
    </message>
    <message>
        <source>The ball&apos;s far side is culled before any shader runs.</source>
        <translation>El lado lejano de la bola se elimina antes de que se ejecute el shader.</translation>
    </message>
    <message>
        <source>On the near side, y is 0.75 there.</source>
        <translation>En el lado cercano, y vale 0.75 ahí.</translation>
    </message>
    <message>
        <source>Blending comes after the tests and the stencil&apos;s ops.</source>
        <translation>La mezcla va después de las pruebas y de las operaciones de stencil.</translation>
    </message>
    <message>
        <source>0, as with discard</source>
        <translation>0, como con discard</translation>
    </message>
    <message>
        <source>1, as on the bands</source>
        <translation>1, como en las bandas</translation>
    </message>
    <message>
        <source>Deferred light volumes</source>
        <translation>Volúmenes de luz diferida</translation>
    </message>
    <message>
        <source>Deferred shading first records each pixel&apos;s colour and position in a **G-buffer**. Each lamp is then drawn as a ball of its reach, whose shader lights what the G-buffer holds there.

The ball also covers pixels that lie far in front of the lamp, or far behind it. The stencil can spare the shader those.</source>
        <translation>El sombreado diferido guarda primero el color y la posición de cada píxel en un **G-buffer**. Luego cada lámpara se dibuja como una bola de su alcance, cuyo shader ilumina lo que el G-buffer contiene ahí.

La bola cubre también píxeles que están muy por delante o por detrás de la lámpara. El stencil puede ahorrárselos al shader.</translation>
    </message>
    <message>
        <source>A surface is inside the ball if it hides the ball&apos;s back, and not its front. Make &quot;Mark&quot; add 1 for a hidden back face, and take 1 off for a hidden front face.</source>
        <translation>Una superficie está dentro de la bola si oculta su parte trasera y no la frontal. Haz que &quot;Marcar&quot; sume 1 por una cara trasera oculta y reste 1 por una cara frontal oculta.</translation>
    </message>
    <message>
        <source>The box stands in front of the ball. What becomes of the fragments of &quot;Mark&quot; at the circled pixel?</source>
        <translation>La caja está delante de la bola. ¿Qué les pasa a los fragmentos de &quot;Marcar&quot; en el píxel señalado?</translation>
    </message>
    <message>
        <source>Now let &quot;Light&quot; run only where the count says that the surface is inside.</source>
        <translation>Ahora deja que &quot;Luz&quot; actúe solo donde la cuenta dice que la superficie está dentro.</translation>
    </message>
    <message>
        <source>The camera has moved into the ball, and the light has gone out. Bring it back.</source>
        <translation>La cámara ha entrado en la bola y la luz se ha apagado. Recupérala.</translation>
    </message>
    <message>
        <source>A hidden fragment is one that fails the depth test.</source>
        <translation>Un fragmento oculto es el que falla la prueba de profundidad.</translation>
    </message>
    <message>
        <source>Set depthFail to INCR_WRAP for BACK, and to DECR_WRAP for FRONT.</source>
        <translation>Pon depthFail en INCR_WRAP para BACK y en DECR_WRAP para FRONT.</translation>
    </message>
    <message>
        <source>&quot;Copy the depth&quot; gave the window the scene&apos;s depth.</source>
        <translation>&quot;Copiar la profundidad&quot; dio a la ventana la profundidad de la escena.</translation>
    </message>
    <message>
        <source>The box hides both the front and the back.</source>
        <translation>La caja oculta tanto el frente como la parte trasera.</translation>
    </message>
    <message>
        <source>Elsewhere the two faces cancel, or neither counts.</source>
        <translation>En el resto las dos caras se anulan, o no cuenta ninguna.</translation>
    </message>
    <message>
        <source>From inside, only the ball&apos;s back faces are there to draw.</source>
        <translation>Desde dentro solo se pueden dibujar las caras traseras de la bola.</translation>
    </message>
    <message>
        <source>Cull FRONT in &quot;Light&quot;.</source>
        <translation>Elimina las caras FRONT en &quot;Luz&quot;.</translation>
    </message>
    <message>
        <source>Debugging a captured program</source>
        <translation>Depurar un programa capturado</translation>
    </message>
    <message>
        <source>This graph is a frame of a running program, from **File &gt; Capture a Program**. It should show a green hill through a blue window, but there is no hill.

The Listing panel has the program&apos;s GL calls. Select a node to see the calls that it came from.</source>
        <translation>Este grafo es un fotograma de un programa en marcha, de **Archivo &gt; Capturar un programa**. Debería mostrar una colina verde por una ventana azul, pero no hay colina.

El panel Listado tiene las llamadas GL del programa. Selecciona un nodo para ver las llamadas de las que viene.</translation>
    </message>
    <message>
        <source>Ask before you change anything. What becomes of the hill&apos;s fragment at the circled pixel?</source>
        <translation>Pregunta antes de cambiar nada. ¿Qué le pasa al fragmento de la colina en el píxel señalado?</translation>
    </message>
    <message>
        <source>Mend that in the graph, with no need to build the program again. The Changes panel then lists the calls to change.

Also mend what the Problems panel says of the clear: it would show as soon as the camera moved.</source>
        <translation>Arréglalo en el grafo, sin volver a compilar el programa. El panel Cambios indica entonces las llamadas que hay que cambiar.

Arregla también lo que el panel Problemas dice del borrado: se vería en cuanto se moviera la cámara.</translation>
    </message>
    <message>
        <source>The program calls `glStencilMask(0)` only after its clear. Why was the mask shut at the clear?</source>
        <translation>El programa llama a `glStencilMask(0)` solo después de borrar. ¿Por qué estaba cerrada la máscara al borrar?</translation>
    </message>
    <message>
        <source>GL keeps its state from one frame to the next.</source>
        <translation>GL conserva su estado de un fotograma al siguiente.</translation>
    </message>
    <message>
        <source>Click that pixel in the picture, and read the Pixel panel.</source>
        <translation>Haz clic en ese píxel de la imagen y lee el panel Píxel.</translation>
    </message>
    <message>
        <source>The window marked the stencil. What else did it write?</source>
        <translation>La ventana marcó el stencil. ¿Qué más escribió?</translation>
    </message>
    <message>
        <source>The window must not write depth, and the clear needs the stencil&apos;s mask open.</source>
        <translation>La ventana no debe escribir profundidad, y el borrado necesita la máscara de stencil abierta.</translation>
    </message>
    <message>
        <source>Add a Depth node with its write off to &quot;Draw and mark&quot;. Set the mask before the clear to 0xFF.</source>
        <translation>Añade a &quot;Dibujar y marcar&quot; un nodo Profundidad sin escritura. Pon en 0xFF la máscara anterior al borrado.</translation>
    </message>
    <message>
        <source>Look at the number of the first call in the Listing panel.</source>
        <translation>Mira el número de la primera llamada en el panel Listado.</translation>
    </message>
    <message>
        <source>It was left so by the frame before</source>
        <translation>Así la dejó el fotograma anterior</translation>
    </message>
    <message>
        <source>A new context starts so</source>
        <translation>Un contexto nuevo empieza así</translation>
    </message>
    <message>
        <source>Swapping the buffers shuts it</source>
        <translation>Intercambiar los buffers la cierra</translation>
    </message>
    <message>
        <source>All rim</source>
        <translation>Todo borde</translation>
    </message>
    <message>
        <source>The outline should stay round the ring. Find out why it covers it.</source>
        <translation>El contorno debería quedarse alrededor del anillo. Averigua por qué lo cubre.</translation>
    </message>
    <message>
        <source>Yesterday&apos;s window</source>
        <translation>La ventana de ayer</translation>
    </message>
    <message>
        <source>The sheet should show on the right bar. Click a pixel there to ask why it doesn&apos;t, and bring it back.</source>
        <translation>La lámina debería verse en la barra derecha. Haz clic en un píxel de ahí para saber por qué no, y recupérala.</translation>
    </message>
    <message>
        <source>Set func to EQUAL and ref to 3.</source>
        <translation>Pon func en EQUAL y ref en 3.</translation>
    </message>
    <message>
        <source>The shadow is missing. Click a pixel where it should be to ask why, and bring it back.</source>
        <translation>Falta la sombra. Haz clic en un píxel donde debería estar para saber por qué, y recupérala.</translation>
    </message>
    <message>
        <source>Switch the test on for &quot;Draw and mark&quot;.</source>
        <translation>Activa la prueba en &quot;Dibujar y marcar&quot;.</translation>
    </message>
    <message>
        <source>A ghost in the air</source>
        <translation>Un fantasma en el aire</translation>
    </message>
    <message>
        <source>Something shows that the goal doesn&apos;t have. Find the pass that draws it.</source>
        <translation>Se ve algo que el objetivo no tiene. Encuentra la pasada que lo dibuja.</translation>
    </message>
    <message>
        <source>A counting pass should leave no colour.</source>
        <translation>Una pasada que cuenta no debe dejar color.</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colina</translation>
    </message>
    <message>
        <source>Draw through stencil</source>
        <translation>Dibujar a través del stencil</translation>
    </message>
    <message>
        <source>Copy the depth</source>
        <translation>Copiar la profundidad</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Película</translation>
    </message>
    <message>
        <source>Draw the screen</source>
        <translation>Dibujar la pantalla</translation>
    </message>
    <message>
        <source>Clear the film</source>
        <translation>Borrar la película</translation>
    </message>
</context>
<context>
    <name>frisket::Analyst</name>
    <message>
        <source>The graph&apos;s listing can&apos;t be read: %1</source>
        <translation>No se puede leer el listado del grafo: %1</translation>
    </message>
    <message>
        <source>The checks could not run, as they got no OpenGL 3.3 context.</source>
        <translation>Las comprobaciones no pudieron ejecutarse, pues no obtuvieron un contexto OpenGL 3.3.</translation>
    </message>
</context>
<context>
    <name>frisket::AssignDialog</name>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Make an Assignment</source>
        <translation>Crear una tarea</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Archivo inicial</translation>
    </message>
    <message>
        <source>Permitted nodes</source>
        <translation>Nodos permitidos</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Criterios</translation>
    </message>
    <message>
        <source>Can&apos;t make the assignment</source>
        <translation>No se puede crear la tarea</translation>
    </message>
    <message>
        <source>Offer automatic fixes</source>
        <translation>Ofrecer arreglos automáticos</translation>
    </message>
    <message>
        <source>What the students are to do.</source>
        <translation>Lo que deben hacer los estudiantes.</translation>
    </message>
    <message>
        <source>Hints, one on each line.</source>
        <translation>Pistas, una por línea.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Nodo</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>In the starter</source>
        <translation>En el archivo inicial</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Its colour or width counts</source>
        <translation>Su color o ancho cuenta</translation>
    </message>
</context>
<context>
    <name>frisket::Canvas</name>
    <message>
        <source>Node graph</source>
        <translation>Grafo de nodos</translation>
    </message>
    <message>
        <source>Type to find a node</source>
        <translation>Escribe para buscar un nodo</translation>
    </message>
    <message>
        <source>Move the mouse, and click to put it down. Esc cancels.</source>
        <translation>Mueve el ratón y haz clic para soltarlo. Esc cancela.</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt;&lt;p&gt;Carries %2. Drag to a port, or to empty space for what fits.&lt;/p&gt;</source>
        <translation>&lt;b&gt;%1&lt;/b&gt;&lt;p&gt;Lleva: %2. Arrastra a un puerto, o a un espacio vacío para ver qué encaja.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;p&gt;Right-click to insert a node, or double-click for a reroute. Ctrl+right-drag cuts.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Clic derecho para insertar un nodo, o doble clic para un desvío. Ctrl y arrastre derecho corta.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>label</source>
        <translation>etiqueta</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insertar</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Cut wires</source>
        <translation>Cortar cables</translation>
    </message>
    <message>
        <source>Can&apos;t connect: no input of &quot;%1&quot; takes %2.</source>
        <translation>No se puede conectar: ninguna entrada de «%1» admite %2.</translation>
    </message>
    <message>
        <source>Can&apos;t connect: &quot;%1&quot; doesn&apos;t give %2.</source>
        <translation>No se puede conectar: «%1» no da %2.</translation>
    </message>
    <message>
        <source>&lt;p&gt;Click a line to select that node. Double-click to unfold.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Haz clic en una línea para seleccionar ese nodo. Doble clic para desplegar.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>frisket::CaptureDialog</name>
    <message>
        <source>Graph</source>
        <translation>Grafo</translation>
    </message>
    <message>
        <source>Frisket graphs (*.frisket);;All files (*)</source>
        <translation>Grafos de Frisket (*.frisket);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ejecutar</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Show Those &amp;Nearby</source>
        <translation>Mostrar los &amp;cercanos</translation>
    </message>
    <message>
        <source>&amp;Import the Frame</source>
        <translation>&amp;Importar el fotograma</translation>
    </message>
    <message>
        <source>Capture a Program</source>
        <translation>Capturar un programa</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;Argumentos</translation>
    </message>
    <message>
        <source>Run in</source>
        <translation>Ejecutar en</translation>
    </message>
    <message>
        <source>Double quotes keep spaces. No shell reads these.</source>
        <translation>Las comillas dobles conservan los espacios. Ningún shell los lee.</translation>
    </message>
    <message>
        <source>The program&apos;s folder</source>
        <translation>La carpeta del programa</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Can&apos;t capture</source>
        <translation>No se puede capturar</translation>
    </message>
    <message>
        <source>Run the program until it shows what you want to look at. Then close it, or press Stop.</source>
        <translation>Ejecuta el programa hasta que muestre lo que quieres ver. Luego ciérralo o pulsa Detener.</translation>
    </message>
    <message>
        <source>Can&apos;t capture: %1</source>
        <translation>No se puede capturar: %1</translation>
    </message>
    <message>
        <source>The program is running. Close it, or press Stop.</source>
        <translation>El programa está en marcha. Ciérralo o pulsa Detener.</translation>
    </message>
    <message>
        <source>Frames so far: at least %1</source>
        <translation>Fotogramas hasta ahora: al menos %1</translation>
    </message>
    <message>
        <source>Replaying the trace, for pictures of its frames…</source>
        <translation>Reproduciendo la traza para obtener imágenes de sus fotogramas…</translation>
    </message>
    <message>
        <source>Choose a frame. There are %1.</source>
        <translation>Elige un fotograma. Hay %1.</translation>
    </message>
    <message>
        <source>They have no pictures: %1</source>
        <translation>No tienen imágenes: %1</translation>
    </message>
    <message>
        <source>Reading frame %1…</source>
        <translation>Leyendo el fotograma %1…</translation>
    </message>
</context>
<context>
    <name>frisket::ChangesPanel</name>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>The calls to change in the captured program, for it to draw this graph.</source>
        <translation>Las llamadas que hay que cambiar en el programa capturado para que dibuje este grafo.</translation>
    </message>
</context>
<context>
    <name>frisket::CodePanel</name>
    <message>
        <source>Export target</source>
        <translation>Destino de exportación</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>Copiar todo</translation>
    </message>
    <message>
        <source>Copies the whole function.</source>
        <translation>Copia la función entera.</translation>
    </message>
    <message>
        <source>Copy Pass</source>
        <translation>Copiar pasada</translation>
    </message>
    <message>
        <source>Copies the selected pass alone, with all of its state.</source>
        <translation>Copia solo la pasada seleccionada, con todo su estado.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Copied the function.</source>
        <translation>Función copiada.</translation>
    </message>
    <message>
        <source>Copied &quot;%1&quot;.</source>
        <translation>Se copió «%1».</translation>
    </message>
    <message>
        <source>Select a pass first.</source>
        <translation>Selecciona antes una pasada.</translation>
    </message>
    <message>
        <source>%1 can&apos;t express this graph: %2</source>
        <translation>%1 no puede expresar este grafo: %2</translation>
    </message>
    <message>
        <source>Shows the selected pass in OpenGL, and beside it in Vulkan.</source>
        <translation>Muestra la pasada seleccionada en OpenGL y, al lado, en Vulkan.</translation>
    </message>
</context>
<context>
    <name>frisket::CompareDialog</name>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>El tuyo</translation>
    </message>
    <message>
        <source>The goal, from your camera</source>
        <translation>El objetivo, desde tu cámara</translation>
    </message>
    <message>
        <source>Red pixels differ. Click one to ask why.</source>
        <translation>Los píxeles rojos difieren. Haz clic en uno para saber por qué.</translation>
    </message>
    <message>
        <source>&amp;Select That Step</source>
        <translation>&amp;Seleccionar ese paso</translation>
    </message>
    <message>
        <source>Can&apos;t compare</source>
        <translation>No se puede comparar</translation>
    </message>
</context>
<context>
    <name>frisket::CoursePanel</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Your teacher&apos;s</source>
        <translation>De tu docente</translation>
    </message>
    <message>
        <source>Repair this graph</source>
        <translation>Repara este grafo</translation>
    </message>
    <message>
        <source>Back to the Assignment</source>
        <translation>Volver a la tarea</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
</context>
<context>
    <name>frisket::Debugger</name>
    <message>
        <source>window</source>
        <translation>ventana</translation>
    </message>
</context>
<context>
    <name>frisket::Document</name>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>That would go over the limit of 50,000 nodes.</source>
        <translation>Eso superaría el límite de 50 000 nodos.</translation>
    </message>
    <message>
        <source>A subgraph can&apos;t use itself: %1.</source>
        <translation>Un subgrafo no puede usarse a sí mismo: %1.</translation>
    </message>
    <message>
        <source>Wires that lost their port were removed: %1. Undo brings them back.</source>
        <translation>Se quitaron los cables que perdieron su puerto: %1. Deshacer los recupera.</translation>
    </message>
</context>
<context>
    <name>frisket::ExercisePage</name>
    <message>
        <source>Show the difference</source>
        <translation>Mostrar la diferencia</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Make the picture match the goal.</source>
        <translation>Haz que la imagen coincida con el objetivo.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>That&apos;s right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not that. Follow the fragment through each test.</source>
        <translation>No es eso. Sigue el fragmento por cada prueba.</translation>
    </message>
    <message>
        <source>Red pixels differ from the goal.</source>
        <translation>Los píxeles rojos difieren del objetivo.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>Not that.</source>
        <translation>Esa no.</translation>
    </message>
</context>
<context>
    <name>frisket::ExportDialog</name>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>&amp;Verificar</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>&amp;Destino</translation>
    </message>
    <message>
        <source>Verify opens the page in Chromium, and compares it with the preview.</source>
        <translation>Verificar abre la página en Chromium y la compara con la vista previa.</translation>
    </message>
    <message>
        <source>Verify builds the project, runs it, and compares it with the preview.</source>
        <translation>Verificar compila el proyecto, lo ejecuta y lo compara con la vista previa.</translation>
    </message>
    <message>
        <source>Can&apos;t export: %1</source>
        <translation>No se puede exportar: %1</translation>
    </message>
    <message>
        <source>Can&apos;t export</source>
        <translation>No se puede exportar</translation>
    </message>
    <message>
        <source>Can&apos;t verify: %1</source>
        <translation>No se puede verificar: %1</translation>
    </message>
    <message>
        <source>The picture is red where the colour differs, and blue where the stencil does.</source>
        <translation>La imagen es roja donde difiere el color y azul donde difiere el stencil.</translation>
    </message>
    <message>
        <source>&amp;Namespace</source>
        <translation>Espacio de &amp;nombres</translation>
    </message>
</context>
<context>
    <name>frisket::FileMenu</name>
    <message>
        <source>Frisket graphs (*.frisket);;All files (*)</source>
        <translation>Grafos de Frisket (*.frisket);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>New from E&amp;ffect…</source>
        <translation>Nuevo desde un e&amp;fecto…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Export Code…</source>
        <translation>&amp;Exportar código…</translation>
    </message>
    <message>
        <source>Export &amp;Picture of the Graph…</source>
        <translation>Exportar imagen &amp;del grafo…</translation>
    </message>
    <message>
        <source>Add &amp;Model or Image…</source>
        <translation>Añadir &amp;modelo o imagen…</translation>
    </message>
    <message>
        <source>&amp;Import Subgraphs…</source>
        <translation>&amp;Importar subgrafos…</translation>
    </message>
    <message>
        <source>Save Sub&amp;graph…</source>
        <translation>Guardar su&amp;bgrafo…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to this graph?</source>
        <translation>¿Guardar los cambios de este grafo?</translation>
    </message>
    <message>
        <source>Recover unsaved work?</source>
        <translation>¿Recuperar el trabajo sin guardar?</translation>
    </message>
    <message>
        <source>Frisket ended on %1 with unsaved changes to %2. Recover them?</source>
        <translation>Frisket se cerró el %1 con cambios sin guardar en %2. ¿Recuperarlos?</translation>
    </message>
    <message>
        <source>a new graph</source>
        <translation>un grafo nuevo</translation>
    </message>
    <message>
        <source>Can&apos;t recover</source>
        <translation>No se puede recuperar</translation>
    </message>
    <message>
        <source>Can&apos;t open the file</source>
        <translation>No se puede abrir el archivo</translation>
    </message>
    <message>
        <source>Can&apos;t import</source>
        <translation>No se puede importar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Import Subgraphs</source>
        <translation>Importar subgrafos</translation>
    </message>
    <message>
        <source>%1 has no subgraph.</source>
        <translation>%1 no tiene ningún subgrafo.</translation>
    </message>
    <message>
        <source>Import subgraphs</source>
        <translation>Importar subgrafos</translation>
    </message>
    <message>
        <source>Imported. The add menu now has a Use of each subgraph.</source>
        <translation>Importados. El menú de añadir tiene ahora un Uso de cada subgrafo.</translation>
    </message>
    <message>
        <source>Select a Subgraph or a Use node first.</source>
        <translation>Selecciona antes un nodo Subgrafo o Uso.</translation>
    </message>
    <message>
        <source>Save Subgraph</source>
        <translation>Guardar subgrafo</translation>
    </message>
    <message>
        <source>Can&apos;t save the file</source>
        <translation>No se puede guardar el archivo</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportado a %1</translation>
    </message>
    <message>
        <source>Export a Picture of the Graph</source>
        <translation>Exportar una imagen del grafo</translation>
    </message>
    <message>
        <source>SVG (*.svg);;PNG (*.png)</source>
        <translation>SVG (*.svg);;PNG (*.png)</translation>
    </message>
    <message>
        <source>Can&apos;t export</source>
        <translation>No se puede exportar</translation>
    </message>
    <message>
        <source>That file has changed since, so they will open as a new graph.</source>
        <translation>Ese archivo ha cambiado desde entonces, así que se abrirán como un grafo nuevo.</translation>
    </message>
    <message>
        <source>&amp;Capture a Program…</source>
        <translation>&amp;Capturar un programa…</translation>
    </message>
    <message>
        <source>Graphs, traces and source files (*.frisket *.trace *.%1);;All files (*)</source>
        <translation>Grafos, trazas y archivos de código (*.frisket *.trace *.%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Pu&amp;blish the Picture…</source>
        <translation>Pu&amp;blicar la imagen…</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publicar</translation>
    </message>
    <message>
        <source>App&amp;ly an Effect…</source>
        <translation>Ap&amp;licar un efecto…</translation>
    </message>
    <message>
        <source>Select some geometry first, or click it in the picture.</source>
        <translation>Selecciona antes alguna geometría, o haz clic en ella en la imagen.</translation>
    </message>
    <message>
        <source>Apply to all of %1</source>
        <translation>Aplicar a todo %1</translation>
    </message>
    <message>
        <source>Apply to the part %1</source>
        <translation>Aplicar a la pieza %1</translation>
    </message>
    <message>
        <source>Can&apos;t use %1. Frisket takes .frisket, .trace, source, GLSL, OBJ, glTF, GLB, FBX, COLLADA, STL, PLY, PNG and JPEG files.</source>
        <translation>No se puede usar %1. Frisket admite archivos .frisket, .trace, de código, GLSL, OBJ, glTF, GLB, FBX, COLLADA, STL, PLY, PNG y JPEG.</translation>
    </message>
    <message>
        <source>Models and images (*.%1 *.png *.jpg *.jpeg)</source>
        <translation>Modelos e imágenes (*.%1 *.png *.jpg *.jpeg)</translation>
    </message>
</context>
<context>
    <name>frisket::Form</name>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>%1 (wired)</source>
        <translation>%1 (conectado)</translation>
    </message>
</context>
<context>
    <name>frisket::FuncTable</name>
    <message>
        <source>stored</source>
        <translation>guardado</translation>
    </message>
    <message>
        <source>No stored value passes.</source>
        <translation>Ningún valor guardado pasa.</translation>
    </message>
    <message>
        <source>Of 256 values, %1 pass: %2</source>
        <translation>De 256 valores, pasan %1: %2</translation>
    </message>
</context>
<context>
    <name>frisket::Gallery</name>
    <message>
        <source>New from Effect</source>
        <translation>Nuevo desde un efecto</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Apply an Effect</source>
        <translation>Aplicar un efecto</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Type to find an effect</source>
        <translation>Escribe para buscar un efecto</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Aplicar a</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nada coincide.</translation>
    </message>
    <message>
        <source>This effect is a whole scene. It takes the place of your graph&apos;s steps and camera.</source>
        <translation>Este efecto es una escena entera. Sustituye los pasos y la cámara de tu grafo.</translation>
    </message>
    <message>
        <source>Its steps are added after your graph&apos;s.</source>
        <translation>Sus pasos se añaden después de los de tu grafo.</translation>
    </message>
</context>
<context>
    <name>frisket::GlslPanel</name>
    <message>
        <source>Find (Ctrl+F)</source>
        <translation>Buscar (Ctrl+F)</translation>
    </message>
    <message>
        <source>Select a Program or a Shader node, or paste a whole shader here.</source>
        <translation>Selecciona un nodo Programa o Shader, o pega aquí un shader completo.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>%1, from %2. Edit it in your own editor.</source>
        <translation>%1, de %2. Edítalo en tu propio editor.</translation>
    </message>
    <message>
        <source>Link a File…</source>
        <translation>Vincular un archivo…</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Desvincular</translation>
    </message>
    <message>
        <source>Reads this stage from a file, and again whenever it is saved.</source>
        <translation>Lee esta etapa de un archivo, y de nuevo cada vez que se guarda.</translation>
    </message>
    <message>
        <source>Copies the file&apos;s text into the node.</source>
        <translation>Copia el texto del archivo al nodo.</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Coincidencias: %1</translation>
    </message>
</context>
<context>
    <name>frisket::GradeDialog</name>
    <message>
        <source>Assignment</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Frisket graphs (*.frisket);;All files (*)</source>
        <translation>Grafos de Frisket (*.frisket);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>Submissions marked: %1. See marks.csv and report.html in %2.</source>
        <translation>Entregas calificadas: %1. Consulta marks.csv y report.html en %2.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>&amp;Grade</source>
        <translation>&amp;Calificar</translation>
    </message>
    <message>
        <source>Open the &amp;Report</source>
        <translation>Abrir el &amp;informe</translation>
    </message>
    <message>
        <source>Can&apos;t grade</source>
        <translation>No se puede calificar</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Libro de calificaciones</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tablas (*.csv)</translation>
    </message>
    <message>
        <source>Grade a Class</source>
        <translation>Calificar una clase</translation>
    </message>
    <message>
        <source>Zip…</source>
        <translation>Zip…</translation>
    </message>
    <message>
        <source>Only for a gradebook with several assignments</source>
        <translation>Solo para un libro con varias tareas</translation>
    </message>
    <message>
        <source>Its column</source>
        <translation>Su columna</translation>
    </message>
</context>
<context>
    <name>frisket::HistoryPanel</name>
    <message>
        <source>after the step shown</source>
        <translation>tras el paso mostrado</translation>
    </message>
    <message>
        <source>Pixel history</source>
        <translation>Historial del píxel</translation>
    </message>
    <message>
        <source>Click a pixel of the picture to see what touched it, and why.</source>
        <translation>Haz clic en un píxel de la imagen para ver qué lo tocó y por qué.</translation>
    </message>
    <message>
        <source>Pixel %1, %2 of %3 × %4</source>
        <translation>Píxel %1, %2 de %3 × %4</translation>
    </message>
    <message>
        <source>There are more. &lt;code&gt;frisket explain&lt;/code&gt; lists them all.</source>
        <translation>Hay más. &lt;code&gt;frisket explain&lt;/code&gt; los enumera todos.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>pieza %1</translation>
    </message>
    <message>
        <source>material %1</source>
        <translation>material %1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>ronda %1</translation>
    </message>
    <message>
        <source>This decided the pixel.</source>
        <translation>Esto decidió el píxel.</translation>
    </message>
</context>
<context>
    <name>frisket::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>&lt;p&gt;Select a node to edit it, or click or drag a value on it.&lt;/p&gt;&lt;p&gt;Right-click the canvas to add a node or a ready pass, and drag between ports to wire it. &lt;b&gt;M&lt;/b&gt; mutes the selection: try that on a clip plane.&lt;/p&gt;&lt;p&gt;Click a pixel of the picture to ask why it is so. &lt;b&gt;F3&lt;/b&gt; finds any command.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Selecciona un nodo para editarlo, o pulsa o arrastra un valor sobre él.&lt;/p&gt;&lt;p&gt;Haz clic derecho en el lienzo para añadir un nodo o una pasada lista, y arrastra entre puertos para conectarlo. &lt;b&gt;M&lt;/b&gt; silencia la selección: pruébalo con un plano de recorte.&lt;/p&gt;&lt;p&gt;Haz clic en un píxel de la imagen para saber por qué es así. &lt;b&gt;F3&lt;/b&gt; busca cualquier orden.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Runs the graph as if without this node.</source>
        <translation>Ejecuta el grafo como si este nodo no estuviera.</translation>
    </message>
    <message>
        <source>Drag to change the order of drawing.</source>
        <translation>Arrastra para cambiar el orden de dibujo.</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silenciado</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>Expuesto</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>An exported web page gets a switch that mutes this node.</source>
        <translation>Una página web exportada tendrá un interruptor que silencia este nodo.</translation>
    </message>
    <message>
        <source>Switch on the page</source>
        <translation>Interruptor en la página</translation>
    </message>
    <message>
        <source>The values that a program can set while it runs, in the header and Vulkan exports, and a web page&apos;s sliders. One that has a wire is left out.</source>
        <translation>Los valores que un programa puede fijar mientras se ejecuta, en las exportaciones de cabecera y Vulkan, y los deslizadores de una página web. Se omite el que tiene una conexión.</translation>
    </message>
</context>
<context>
    <name>frisket::Layouts</name>
    <message>
        <source>Layout for Building</source>
        <translation>Disposición para construir</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>Layout for Debugging</source>
        <translation>Disposición para depurar</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Depurar</translation>
    </message>
    <message>
        <source>Layout for Learning</source>
        <translation>Disposición para aprender</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>Modo &amp;presentación</translation>
    </message>
    <message>
        <source>&amp;Reset Panels</source>
        <translation>&amp;Restablecer paneles</translation>
    </message>
</context>
<context>
    <name>frisket::LessonRecorder</name>
    <message>
        <source>The step&apos;s text, in Markdown</source>
        <translation>El texto del paso, en Markdown</translation>
    </message>
    <message>
        <source>A choice on each line, with * before the right one</source>
        <translation>Una opción en cada línea, con * delante de la correcta</translation>
    </message>
    <message>
        <source>Hints, one on each line.</source>
        <translation>Pistas, una por línea.</translation>
    </message>
    <message>
        <source>The stencil must match too</source>
        <translation>El stencil también debe coincidir</translation>
    </message>
    <message>
        <source>An edit</source>
        <translation>Una edición</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>Una pregunta</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Make the edits that answer the step, write its text, and record it.</source>
        <translation>Haz las ediciones que responden al paso, escribe su texto y grábalo.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Choose a step in the list first.</source>
        <translation>Elige antes un paso de la lista.</translation>
    </message>
    <message>
        <source>Add the Picture</source>
        <translation>Añadir la imagen</translation>
    </message>
    <message>
        <source>Puts what the graph now draws into the text.</source>
        <translation>Pone en el texto lo que el grafo dibuja ahora.</translation>
    </message>
    <message>
        <source>Add an Image…</source>
        <translation>Añadir un archivo…</translation>
    </message>
    <message>
        <source>Puts an image file into the text.</source>
        <translation>Pone un archivo de imagen en el texto.</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>Empezar aquí</translation>
    </message>
    <message>
        <source>The next step starts from the graph as it is now.</source>
        <translation>El paso siguiente parte del grafo tal como está ahora.</translation>
    </message>
    <message>
        <source>Record the Step</source>
        <translation>Grabar el paso</translation>
    </message>
    <message>
        <source>Adds a step, whose answer is the edits since the last.</source>
        <translation>Añade un paso cuya respuesta son las ediciones desde el anterior.</translation>
    </message>
    <message>
        <source>Replace the Text</source>
        <translation>Sustituir el texto</translation>
    </message>
    <message>
        <source>Gives the chosen step this text and these hints.</source>
        <translation>Da al paso elegido este texto y estas pistas.</translation>
    </message>
    <message>
        <source>Remove the Step</source>
        <translation>Quitar el paso</translation>
    </message>
    <message>
        <source>Removes the chosen step.</source>
        <translation>Quita el paso elegido.</translation>
    </message>
    <message>
        <source>A lesson has at least one step. Record another first.</source>
        <translation>Una lección tiene al menos un paso. Graba otro antes.</translation>
    </message>
    <message>
        <source>Write the step&apos;s text first.</source>
        <translation>Escribe antes el texto del paso.</translation>
    </message>
    <message>
        <source>A question needs two choices or more, with * before one of them.</source>
        <translation>Una pregunta necesita dos opciones o más, con * delante de una de ellas.</translation>
    </message>
    <message>
        <source>These edits change nothing that Check looks at, so the step would pass as it starts.</source>
        <translation>Estas ediciones no cambian nada que mire Comprobar, así que el paso se aprobaría tal como empieza.</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>Guardado en %1.</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>The text that you typed is in no step of the lesson yet.</source>
        <translation>El texto que has escrito aún no está en ningún paso de la lección.</translation>
    </message>
</context>
<context>
    <name>frisket::ListingPanel</name>
    <message>
        <source>Listing</source>
        <translation>Listado</translation>
    </message>
    <message>
        <source>✓ imported    · ignored    ? not understood</source>
        <translation>✓ importada    · ignorada    ? no entendida</translation>
    </message>
    <message>
        <source>&amp;Forget the Listing</source>
        <translation>&amp;Olvidar el listado</translation>
    </message>
    <message>
        <source>Forget the listing</source>
        <translation>Olvidar el listado</translation>
    </message>
</context>
<context>
    <name>frisket::MainWindow</name>
    <message>
        <source>Type to find a command</source>
        <translation>Escribe para buscar una orden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Co&amp;mmands…</source>
        <translation>Órde&amp;nes…</translation>
    </message>
    <message>
        <source>Paste &amp;GL Code</source>
        <translation>Pegar código &amp;GL</translation>
    </message>
    <message>
        <source>&amp;Node</source>
        <translation>&amp;Nodo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>Panel &amp;siguiente</translation>
    </message>
    <message>
        <source>Stencil &amp;Buffer</source>
        <translation>&amp;Búfer de stencil</translation>
    </message>
    <message>
        <source>Change stencil buffer</source>
        <translation>Cambiar el búfer de stencil</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
</context>
<context>
    <name>frisket::Manual</name>
    <message>
        <source>Frisket&apos;s Manual</source>
        <translation>Manual de Frisket</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>frisket::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
</context>
<context>
    <name>frisket::NumberEdit</name>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>«%1» no es un número entero.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <translation>Debe estar entre %1 y %2.</translation>
    </message>
</context>
<context>
    <name>frisket::PartsPanel</name>
    <message>
        <source>Select a Model node, or click a model in the picture, to see its parts.</source>
        <translation>Selecciona un nodo Modelo, o haz clic en un modelo de la imagen, para ver sus piezas.</translation>
    </message>
    <message>
        <source>Make a Node of the Part</source>
        <translation>Hacer un nodo con la pieza</translation>
    </message>
    <message>
        <source>Apply an Effect…</source>
        <translation>Aplicar un efecto…</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>At least one part is drawn. To draw none, mute the node.</source>
        <translation>Se dibuja al menos una pieza. Para no dibujar ninguna, silencia el nodo.</translation>
    </message>
    <message>
        <source>Choose parts</source>
        <translation>Elegir piezas</translation>
    </message>
</context>
<context>
    <name>frisket::PathEdit</name>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>%1: give a path first.</source>
        <translation>%1: indica antes una ruta.</translation>
    </message>
</context>
<context>
    <name>frisket::PicturePanel</name>
    <message>
        <source>Click a pixel to ask why. Drag to orbit.</source>
        <translation>Clic en un píxel: por qué es así. Arrastra para orbitar.</translation>
    </message>
    <message>
        <source>%1, %2:  stencil %3  depth %4  colour %5</source>
        <translation>%1, %2:  stencil %3  prof. %4  color %5</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Magnifies the picture, and leaves the camera as it is. So does Ctrl with the wheel.</source>
        <translation>Amplía la imagen y deja la cámara como está. Ctrl con la rueda hace lo mismo.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels. Choose one, or type it.</source>
        <translation>El tamaño de la imagen en píxeles. Elige uno o escríbelo.</translation>
    </message>
    <message>
        <source>Panel&apos;s size</source>
        <translation>El del panel</translation>
    </message>
    <message>
        <source>Click a pixel to ask why. Drag to pan.</source>
        <translation>Haz clic en un píxel para saber por qué. Arrastra para desplazar.</translation>
    </message>
</context>
<context>
    <name>frisket::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>No se encontraron problemas.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>call %1</source>
        <translation>llamada %1</translation>
    </message>
</context>
<context>
    <name>frisket::ProgramForm</name>
    <message>
        <source>Uniforms get their controls here once a pass draws with the GLSL.</source>
        <translation>Los uniforms tendrán aquí sus controles cuando una pasada dibuje con el GLSL.</translation>
    </message>
    <message>
        <source>The pass whose values are shown</source>
        <translation>La pasada cuyos valores se muestran</translation>
    </message>
    <message>
        <source>In the pass &quot;%1&quot;</source>
        <translation>En la pasada «%1»</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniforms</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>What feeds %1</source>
        <translation>Qué alimenta %1</translation>
    </message>
</context>
<context>
    <name>frisket::PublishDialog</name>
    <message>
        <source>&amp;Anti-alias</source>
        <translation>&amp;Suavizar bordes</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Pictures and movies (*.png *.gif *.mp4)</source>
        <translation>Imágenes y vídeos (*.png *.gif *.mp4)</translation>
    </message>
    <message>
        <source>Publish the Picture</source>
        <translation>Publicar la imagen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Stencil</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Stencil on colour</source>
        <translation>Stencil sobre color</translation>
    </message>
    <message>
        <source>Fates</source>
        <translation>Destinos</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>Una imagen</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Turntable</source>
        <translation>Vuelta completa</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Tamaño</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>&amp;Movimiento</translation>
    </message>
    <message>
        <source>&amp;Frames</source>
        <translation>&amp;Fotogramas</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Can&apos;t publish</source>
        <translation>No se puede publicar</translation>
    </message>
    <message>
        <source>%1: a movie&apos;s name must end in .gif or .mp4</source>
        <translation>%1: el nombre de un vídeo debe terminar en .gif o .mp4</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>Imagen copiada.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>frisket::RecentMenu</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
</context>
<context>
    <name>frisket::Recovery</name>
    <message>
        <source>Can&apos;t keep a recovery copy. %1</source>
        <translation>No se puede mantener una copia de recuperación. %1</translation>
    </message>
</context>
<context>
    <name>frisket::Reloader</name>
    <message>
        <source>The file has changed</source>
        <translation>El archivo ha cambiado</translation>
    </message>
    <message>
        <source>Another program changed %1, and you have edits here. Load its version? Undo brings yours back.</source>
        <translation>Otro programa cambió %1 y tienes cambios aquí. ¿Cargar su versión? Deshacer recupera la tuya.</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>Se recargó %1</translation>
    </message>
    <message>
        <source>The file changed on disk, and the graph stays as it is here. %1</source>
        <translation>El archivo cambió en el disco, y el grafo se queda como está aquí. %1</translation>
    </message>
</context>
<context>
    <name>frisket::ScenePanel</name>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Off shows what a window that asked for no stencil bits does.</source>
        <translation>Desactivado muestra lo que hace una ventana que no pidió bits de stencil.</translation>
    </message>
    <message>
        <source>Add a light</source>
        <translation>Añadir una luz</translation>
    </message>
    <message>
        <source>&lt;b&gt;Camera&lt;/b&gt;</source>
        <translation>&lt;b&gt;Cámara&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Where the camera is (gluLookAt).</source>
        <translation>Dónde está la cámara (gluLookAt).</translation>
    </message>
    <message>
        <source>What it looks at (gluLookAt).</source>
        <translation>A qué mira (gluLookAt).</translation>
    </message>
    <message>
        <source>The vertical angle, in degrees (gluPerspective).</source>
        <translation>El ángulo vertical, en grados (gluPerspective).</translation>
    </message>
    <message>
        <source>The nearest distance drawn (gluPerspective).</source>
        <translation>La menor distancia que se dibuja (gluPerspective).</translation>
    </message>
    <message>
        <source>The farthest distance drawn (gluPerspective).</source>
        <translation>La mayor distancia que se dibuja (gluPerspective).</translation>
    </message>
    <message>
        <source>&lt;b&gt;Light %1&lt;/b&gt;</source>
        <translation>&lt;b&gt;Luz %1&lt;/b&gt;</translation>
    </message>
    <message>
        <source>With 0 last, the direction towards the light; with 1, its place (glLightfv).</source>
        <translation>Con 0 al final, la dirección hacia la luz; con 1, su posición (glLightfv).</translation>
    </message>
    <message>
        <source>Its colour and strength (glLightfv).</source>
        <translation>Su color e intensidad (glLightfv).</translation>
    </message>
    <message>
        <source>Remove light %1</source>
        <translation>Quitar la luz %1</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Stencil buffer</source>
        <translation>Buffer de stencil</translation>
    </message>
</context>
<context>
    <name>frisket::SearchMenu</name>
    <message>
        <source>Matches</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nada coincide.</translation>
    </message>
</context>
<context>
    <name>frisket::StatePanel</name>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frontal</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Trasera</translation>
    </message>
    <message>
        <source>At the step before: %1</source>
        <translation>En el paso anterior: %1</translation>
    </message>
    <message>
        <source>Set by &quot;%1&quot;. Double-click to go there.</source>
        <translation>Lo fija «%1». Doble clic para ir allí.</translation>
    </message>
</context>
<context>
    <name>frisket::StepCard</name>
    <message>
        <source>Current step</source>
        <translation>Paso actual</translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
</context>
<context>
    <name>frisket::Timeline</name>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Draws into: %1</source>
        <translation>Dibuja en: %1</translation>
    </message>
    <message>
        <source>Time, when run alone: %1</source>
        <translation>Tiempo, ejecutado por separado: %1</translation>
    </message>
    <message>
        <source>Samples passed: %L1</source>
        <translation>Muestras que pasan: %L1</translation>
    </message>
</context>
<context>
    <name>frisket::Tr</name>
    <message>
        <source>--weight: expected NAME=NUMBER, found &quot;%1&quot;; the names are %2</source>
        <translation>--weight: se esperaba NOMBRE=NÚMERO y hay «%1»; los nombres son %2</translation>
    </message>
    <message>
        <source>--keep: the solution has no node &quot;%1&quot;</source>
        <translation>--keep: la solución no tiene ningún nodo «%1»</translation>
    </message>
    <message>
        <source>--allow: &quot;%1&quot; is no type of node</source>
        <translation>--allow: «%1» no es un tipo de nodo</translation>
    </message>
    <message>
        <source>%1: these files hold other work: %2. Add --force to replace them</source>
        <translation>%1: estos archivos contienen otro trabajo: %2. Añade --force para reemplazarlos</translation>
    </message>
    <message>
        <source>Hand out %1/students. Keep assignment.frisket, which holds the solution.</source>
        <translation>Reparte %1/students. Guarda assignment.frisket, que contiene la solución.</translation>
    </message>
    <message>
        <source>Makes an assignment and its starter from a solution.</source>
        <translation>Crea una tarea y su archivo inicial a partir de una solución.</translation>
    </message>
    <message>
        <source>The assignment&apos;s folder.</source>
        <translation>La carpeta de la tarea.</translation>
    </message>
    <message>
        <source>Nodes that the starter has beside the scene.</source>
        <translation>Nodos que tiene el archivo inicial además de la escena.</translation>
    </message>
    <message>
        <source>A graph to start from instead.</source>
        <translation>Un grafo del que partir en su lugar.</translation>
    </message>
    <message>
        <source>Nodes to lock beside the geometry.</source>
        <translation>Nodos que bloquear además de la geometría.</translation>
    </message>
    <message>
        <source>The types of node that students may add (all).</source>
        <translation>Los tipos de nodo que pueden añadir los estudiantes (todos).</translation>
    </message>
    <message>
        <source>What the students are to do.</source>
        <translation>Lo que deben hacer los estudiantes.</translation>
    </message>
    <message>
        <source>A hint. Give it again for more.</source>
        <translation>Una pista. Repítela para dar más.</translation>
    </message>
    <message>
        <source>A criterion&apos;s weight. Give it again for more.</source>
        <translation>El peso de un criterio. Repítela para dar más.</translation>
    </message>
    <message>
        <source>Switch automatic fixes off.</source>
        <translation>Desactiva los arreglos automáticos.</translation>
    </message>
    <message>
        <source>Replace an assignment that is there.</source>
        <translation>Reemplaza una tarea que ya exista.</translation>
    </message>
    <message>
        <source>Looks for the mistakes that people make with the stencil.</source>
        <translation>Busca los errores que se suelen cometer con el stencil.</translation>
    </message>
    <message>
        <source>--time: expected seconds such as 1.5, found &quot;%1&quot;</source>
        <translation>--time: se esperaban segundos como 1.5 y hay «%1»</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels (1280x720).</source>
        <translation>El tamaño de la imagen en píxeles (1280x720).</translation>
    </message>
    <message>
        <source>The time in seconds (0).</source>
        <translation>El tiempo en segundos (0).</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Imprime JSON.</translation>
    </message>
    <message>
        <source>the option %1 is needed</source>
        <translation>hace falta la opción %1</translation>
    </message>
    <message>
        <source>Lists the built-in effects. A name can stand for FILE anywhere.</source>
        <translation>Enumera los efectos incluidos. Un nombre puede sustituir a FILE en cualquier sitio.</translation>
    </message>
    <message>
        <source>--pixel: expected X,Y from 0,0 to %1,%2, found &quot;%3&quot;</source>
        <translation>--pixel: se esperaba X,Y de 0,0 a %1,%2 y hay «%3»</translation>
    </message>
    <message>
        <source>Nothing touches this pixel.</source>
        <translation>Nada toca este píxel.</translation>
    </message>
    <message>
        <source>Lists every clear and fragment that touched a pixel, and why it passed or failed.</source>
        <translation>Enumera cada borrado y fragmento que tocó un píxel, y por qué pasó o falló.</translation>
    </message>
    <message>
        <source>The pixel, from the top left.</source>
        <translation>El píxel, desde arriba a la izquierda.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Uno de: %1.</translation>
    </message>
    <message>
        <source>Replace files that were edited since the last export.</source>
        <translation>Reemplaza los archivos editados desde la última exportación.</translation>
    </message>
    <message>
        <source>Writes the graph as a project of its own.</source>
        <translation>Escribe el grafo como un proyecto independiente.</translation>
    </message>
    <message>
        <source>The project&apos;s folder.</source>
        <translation>La carpeta del proyecto.</translation>
    </message>
    <message>
        <source>Submissions marked: %1. See marks.csv and report.html in %2.</source>
        <translation>Entregas calificadas: %1. Consulta marks.csv y report.html en %2.</translation>
    </message>
    <message>
        <source>-o names the listing itself</source>
        <translation>-o nombra el propio listado</translation>
    </message>
    <message>
        <source>Lines imported: %1, ignored: %2, not understood: %3.</source>
        <translation>Líneas importadas: %1, ignoradas: %2, no entendidas: %3.</translation>
    </message>
    <message>
        <source>The graph to write.</source>
        <translation>El grafo que se escribe.</translation>
    </message>
    <message>
        <source>--until: no step &quot;%1&quot; runs; these do: %2</source>
        <translation>--until: no se ejecuta ningún paso «%1»; estos sí: %2</translation>
    </message>
    <message>
        <source>--%1: expected a whole number from 1 to %2, found &quot;%3&quot;</source>
        <translation>--%1: se esperaba un entero de 1 a %2 y hay «%3»</translation>
    </message>
    <message>
        <source>--%1: expected a number above 0 and up to %2, found &quot;%3&quot;</source>
        <translation>--%1: se esperaba un número mayor que 0 y hasta %2 y hay «%3»</translation>
    </message>
    <message>
        <source>-o and --stencil name the same file</source>
        <translation>-o y --stencil nombran el mismo archivo</translation>
    </message>
    <message>
        <source>frame %1 of %2</source>
        <translation>fotograma %1 de %2</translation>
    </message>
    <message>
        <source>Also write the raw stencil values.</source>
        <translation>Escribe también los valores brutos del stencil.</translation>
    </message>
    <message>
        <source>Stop after the step with this id.</source>
        <translation>Se detiene tras el paso con este id.</translation>
    </message>
    <message>
        <source>Write a sequence, as IMG-0000.png and so on.</source>
        <translation>Escribe una secuencia: IMG-0000.png, etc.</translation>
    </message>
    <message>
        <source>Its frames a second (30).</source>
        <translation>Sus fotogramas por segundo (30).</translation>
    </message>
    <message>
        <source>Prints each step&apos;s state, read back from OpenGL.</source>
        <translation>Imprime el estado de cada paso, leído de OpenGL.</translation>
    </message>
    <message>
        <source>%1 is red where the colour differs, and blue where the stencil does</source>
        <translation>%1 es roja donde difiere el color y azul donde difiere el stencil</translation>
    </message>
    <message>
        <source>Exports, builds, runs and compares with the preview.</source>
        <translation>Exporta, compila, ejecuta y compara con la vista previa.</translation>
    </message>
    <message>
        <source>The time in seconds (0, and 1.3 too if the graph is animated).</source>
        <translation>El tiempo en segundos (0, y también 1.3 si el grafo está animado).</translation>
    </message>
    <message>
        <source>Where a mismatch is drawn (NAME-TARGET-difference.png).</source>
        <translation>Dónde se dibuja una discrepancia (NAME-TARGET-difference.png).</translation>
    </message>
    <message>
        <source>Keep the project and its build in this folder.</source>
        <translation>Conserva el proyecto y su compilación en esta carpeta.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Try --help.</source>
        <translation>Prueba --help.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>%1 [options]</source>
        <translation>%1 [opciones]</translation>
    </message>
    <message>
        <source>%1 takes one file. Try --help.</source>
        <translation>%1 admite un archivo. Prueba --help.</translation>
    </message>
    <message>
        <source>A node-graph editor for OpenGL stencil passes. Without a file it opens the floor reflection.

Commands, each with its own --help:</source>
        <translation>Un editor de grafos de nodos para pasadas de stencil de OpenGL. Sin archivo abre el reflejo en el suelo.

Órdenes, cada una con su --help:</translation>
    </message>
    <message>
        <source>frisket [FILE]
       frisket COMMAND FILE [options]</source>
        <translation>frisket [FILE]
     frisket ORDEN FILE [opciones]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command. Try --help.</source>
        <translation>«%1» no es una orden. Prueba --help.</translation>
    </message>
    <message>
        <source>New to the stencil? &lt;a href=&apos;start&apos;&gt;Start the lessons&lt;/a&gt; · &lt;a href=&apos;no&apos;&gt;No, thanks&lt;/a&gt;</source>
        <translation>¿Es tu primera vez con el stencil? &lt;a href=&apos;start&apos;&gt;Empieza las lecciones&lt;/a&gt; · &lt;a href=&apos;no&apos;&gt;No, gracias&lt;/a&gt;</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Curso</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>&amp;Open Lesson…</source>
        <translation>&amp;Abrir lección…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>Lecciones (*.lesson)</translation>
    </message>
    <message>
        <source>Can&apos;t open the file</source>
        <translation>No se puede abrir el archivo</translation>
    </message>
    <message>
        <source>Make an &amp;Assignment…</source>
        <translation>Crear una &amp;tarea…</translation>
    </message>
    <message>
        <source>Can&apos;t make the assignment</source>
        <translation>No se puede crear la tarea</translation>
    </message>
    <message>
        <source>Replace edited files?</source>
        <translation>¿Reemplazar los archivos editados?</translation>
    </message>
    <message>
        <source>These files hold other work. Replace them?

%1</source>
        <translation>Estos archivos contienen otro trabajo. ¿Reemplazarlos?

%1</translation>
    </message>
    <message>
        <source>the editor needs a display, and DISPLAY is not set. The commands in --help work without one.</source>
        <translation>el editor necesita una pantalla y DISPLAY no está definida. Las órdenes de --help funcionan sin ella.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma (Language)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>Tema &amp;claro</translation>
    </message>
    <message>
        <source>The System&apos;s</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>The picture needs OpenGL 3.3, which this system doesn&apos;t offer. Install a graphics driver, or Mesa&apos;s software renderer. Editing, saving and exporting still work.</source>
        <translation>La imagen necesita OpenGL 3.3, que este sistema no ofrece. Instala un controlador gráfico o el renderizador por software de Mesa. Editar, guardar y exportar siguen funcionando.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Show the problems</source>
        <translation>Mostrar los problemas</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Sin problemas</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>Listado</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Píxel</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Ready Pass: Mark</source>
        <translation>Pasada lista: marcar</translation>
    </message>
    <message>
        <source>Ready Pass: Draw and Mark</source>
        <translation>Pasada lista: dibujar y marcar</translation>
    </message>
    <message>
        <source>Ready Pass: Draw Inside the Mark</source>
        <translation>Pasada lista: dibujar dentro de la marca</translation>
    </message>
    <message>
        <source>Ready Pass: Draw Outside the Mark</source>
        <translation>Pasada lista: dibujar fuera de la marca</translation>
    </message>
    <message>
        <source>Writes a new value to the stencil, and no colour or depth.</source>
        <translation>Escribe un valor nuevo en el stencil, sin color ni profundidad.</translation>
    </message>
    <message>
        <source>Draws as usual, and writes a new value to the stencil.</source>
        <translation>Dibuja como siempre y escribe un valor nuevo en el stencil.</translation>
    </message>
    <message>
        <source>Draws only where the stencil holds the latest mark.</source>
        <translation>Dibuja solo donde el stencil guarda la última marca.</translation>
    </message>
    <message>
        <source>Draws only where the stencil doesn&apos;t hold the latest mark.</source>
        <translation>Dibuja solo donde el stencil no guarda la última marca.</translation>
    </message>
    <message>
        <source>It follows the selected step and draws the selected geometry, if any.</source>
        <translation>Va tras el paso seleccionado y dibuja la geometría seleccionada, si la hay.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>Duplicate and Mo&amp;ve</source>
        <translation>Duplicar y mo&amp;ver</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>E&amp;liminar</translation>
    </message>
    <message>
        <source>Delete and Rec&amp;onnect</source>
        <translation>Eliminar y rec&amp;onectar</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccion&amp;ar todo</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>No &amp;seleccionar nada</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Añadir…</translation>
    </message>
    <message>
        <source>&amp;Insert Before…</source>
        <translation>&amp;Insertar antes…</translation>
    </message>
    <message>
        <source>&amp;Connect…</source>
        <translation>&amp;Conectar…</translation>
    </message>
    <message>
        <source>&amp;Disconnect…</source>
        <translation>&amp;Desconectar…</translation>
    </message>
    <message>
        <source>&amp;Edit in the Inspector</source>
        <translation>&amp;Editar en el inspector</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renombrar…</translation>
    </message>
    <message>
        <source>&amp;Mute or Unmute</source>
        <translation>Si&amp;lenciar o activar</translation>
    </message>
    <message>
        <source>C&amp;ollapse or Expand</source>
        <translation>C&amp;ontraer o expandir</translation>
    </message>
    <message>
        <source>Put in a &amp;Frame</source>
        <translation>Poner en un &amp;marco</translation>
    </message>
    <message>
        <source>Make &amp;Subgraph</source>
        <translation>Crear &amp;subgrafo</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>Mo&amp;ver</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>Ali&amp;near</translation>
    </message>
    <message>
        <source>&amp;Left Edges</source>
        <translation>Bordes &amp;izquierdos</translation>
    </message>
    <message>
        <source>&amp;Right Edges</source>
        <translation>Bordes &amp;derechos</translation>
    </message>
    <message>
        <source>&amp;Tops</source>
        <translation>Bordes &amp;superiores</translation>
    </message>
    <message>
        <source>&amp;Bottoms</source>
        <translation>Bordes in&amp;feriores</translation>
    </message>
    <message>
        <source>&amp;Lay Out All</source>
        <translation>Or&amp;ganizar todo</translation>
    </message>
    <message>
        <source>S&amp;nap to the Grid</source>
        <translation>A&amp;justar a la cuadrícula</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>Encuadrar &amp;todo</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>&amp;Encuadrar la selección</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Minimapa</translation>
    </message>
    <message>
        <source>%1: the name must end in .svg or .png</source>
        <translation>%1: el nombre debe acabar en .svg o .png</translation>
    </message>
    <message>
        <source>Type to find a node in the graph</source>
        <translation>Escribe para buscar un nodo en el grafo</translation>
    </message>
    <message>
        <source>Type to find a wire to make</source>
        <translation>Escribe para buscar el cable que crear</translation>
    </message>
    <message>
        <source>Type to find a wire to remove</source>
        <translation>Escribe para buscar el cable que quitar</translation>
    </message>
    <message>
        <source>Can&apos;t connect: %1.</source>
        <translation>No se puede conectar: %1.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Activar</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Contraer</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>Expandir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete and reconnect</source>
        <translation>Eliminar y reconectar</translation>
    </message>
    <message>
        <source>Make a subgraph</source>
        <translation>Crear un subgrafo</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>The clipboard holds no nodes: %1.</source>
        <translation>El portapapeles no contiene nodos: %1.</translation>
    </message>
    <message>
        <source>Add a pass</source>
        <translation>Añadir una pasada</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>Can&apos;t move the step there: %1.</source>
        <translation>No se puede mover ahí el paso: %1.</translation>
    </message>
    <message>
        <source>Add reroutes</source>
        <translation>Añadir desvíos</translation>
    </message>
    <message>
        <source>uses %1</source>
        <translation>usa %1</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>Organizar</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Alinear</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Add a frame</source>
        <translation>Añadir un marco</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>como %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>bit %1</source>
        <translation>bit %1</translation>
    </message>
    <message>
        <source>Bit %1, worth %2</source>
        <translation>Bit %1, vale %2</translation>
    </message>
    <message>
        <source>in hex</source>
        <translation>en hexadecimal</translation>
    </message>
    <message>
        <source>in decimal</source>
        <translation>en decimal</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a mask of 32 bits, such as 255, 0xFF or 0b101.</source>
        <translation>«%1» no es una máscara de 32 bits, como 255, 0xFF o 0b101.</translation>
    </message>
    <message>
        <source>picker</source>
        <translation>selector</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>luz %1</translation>
    </message>
    <message>
        <source>%1: %L2 px</source>
        <translation>%1: %L2 px</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>se conserva</translation>
    </message>
    <message>
        <source>true</source>
        <translation>verdadero</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falso</translation>
    </message>
    <message>
        <source>front face</source>
        <translation>cara frontal</translation>
    </message>
    <message>
        <source>back face</source>
        <translation>cara trasera</translation>
    </message>
    <message>
        <source>culled, as the cull face is %1</source>
        <translation>descartada, pues se descarta la cara %1</translation>
    </message>
    <message>
        <source>clears colour to %1</source>
        <translation>borra el color a %1</translation>
    </message>
    <message>
        <source>clears depth to %1</source>
        <translation>borra la profundidad a %1</translation>
    </message>
    <message>
        <source>the depth mask is off, so depth stays %1</source>
        <translation>la máscara de profundidad está cerrada, así que sigue en %1</translation>
    </message>
    <message>
        <source>there is no stencil buffer to clear</source>
        <translation>no hay búfer de stencil que borrar</translation>
    </message>
    <message>
        <source>clears stencil to %1</source>
        <translation>borra el stencil a %1</translation>
    </message>
    <message>
        <source>clipped by the camera&apos;s near or far plane</source>
        <translation>recortado por el plano cercano o lejano de la cámara</translation>
    </message>
    <message>
        <source>clipped by plane %1, which in the world is %2</source>
        <translation>recortado por el plano %1, que en el mundo es %2</translation>
    </message>
    <message>
        <source>outside the scissor box %1, from the bottom left</source>
        <translation>fuera de la caja de tijera %1, desde abajo a la izquierda</translation>
    </message>
    <message>
        <source>the shader discards it</source>
        <translation>el shader lo descarta</translation>
    </message>
    <message>
        <source>alpha %1 %2 %3 is false, so it is discarded before the stencil test</source>
        <translation>alfa %1 %2 %3 es falso, así que se descarta antes de la prueba de stencil</translation>
    </message>
    <message>
        <source>there is no stencil buffer, so the stencil test passes</source>
        <translation>no hay búfer de stencil, así que la prueba de stencil se supera</translation>
    </message>
    <message>
        <source>the stencil test is off</source>
        <translation>la prueba de stencil está desactivada</translation>
    </message>
    <message>
        <source>depth is written</source>
        <translation>se escribe la profundidad</translation>
    </message>
    <message>
        <source>the depth mask is off</source>
        <translation>la máscara de profundidad está cerrada</translation>
    </message>
    <message>
        <source>(%1 &amp; %2) %3 (%4 &amp; %2) is %5</source>
        <translation>(%1 &amp; %2) %3 (%4 &amp; %2) es %5</translation>
    </message>
    <message>
        <source>(ref %1 is clamped)</source>
        <translation>(ref %1 se acota)</translation>
    </message>
    <message>
        <source>the depth test is off</source>
        <translation>la prueba de profundidad está desactivada</translation>
    </message>
    <message>
        <source>depth %1 %2 %3 is %4</source>
        <translation>profundidad %1 %2 %3 es %4</translation>
    </message>
    <message>
        <source>fail op %1</source>
        <translation>operación fail %1</translation>
    </message>
    <message>
        <source>depth-fail op %1</source>
        <translation>operación depthFail %1</translation>
    </message>
    <message>
        <source>pass op %1</source>
        <translation>operación pass %1</translation>
    </message>
    <message>
        <source>through write mask %1</source>
        <translation>a través de la máscara de escritura %1</translation>
    </message>
    <message>
        <source>stencil stays %1</source>
        <translation>el stencil sigue en %1</translation>
    </message>
    <message>
        <source>stencil goes from %1 to %2</source>
        <translation>el stencil pasa de %1 a %2</translation>
    </message>
    <message>
        <source>every colour channel is masked</source>
        <translation>todos los canales de color están enmascarados</translation>
    </message>
    <message>
        <source>its colour is %1</source>
        <translation>su color es %1</translation>
    </message>
    <message>
        <source>it × %1</source>
        <translation>él × %1</translation>
    </message>
    <message>
        <source>%1 of it and %2</source>
        <translation>%1 de él y %2</translation>
    </message>
    <message>
        <source>blended as %1</source>
        <translation>mezclado como %1</translation>
    </message>
    <message>
        <source>, and alpha as %1</source>
        <translation>, y el alfa como %1</translation>
    </message>
    <message>
        <source>, with the constant %1</source>
        <translation>, con la constante %1</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>alfa</translation>
    </message>
    <message>
        <source>with %1 masked</source>
        <translation>con máscara en: %1</translation>
    </message>
    <message>
        <source>untouched</source>
        <translation>intacto</translation>
    </message>
    <message>
        <source>clipped</source>
        <translation>recortado</translation>
    </message>
    <message>
        <source>culled</source>
        <translation>cara descartada</translation>
    </message>
    <message>
        <source>scissored</source>
        <translation>fuera de la tijera</translation>
    </message>
    <message>
        <source>discarded</source>
        <translation>descartado</translation>
    </message>
    <message>
        <source>failed stencil</source>
        <translation>falla el stencil</translation>
    </message>
    <message>
        <source>failed depth</source>
        <translation>falla la profundidad</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>pasa</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>borrado</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1: can&apos;t write it: %2</source>
        <translation>%1: no se puede escribir: %2</translation>
    </message>
    <message>
        <source>%1: can&apos;t read it: %2</source>
        <translation>%1: no se puede leer: %2</translation>
    </message>
    <message>
        <source>%1: larger than the limit of %2 MiB</source>
        <translation>%1: supera el límite de %2 MiB</translation>
    </message>
    <message>
        <source>%1: can&apos;t make this folder</source>
        <translation>%1: no se puede crear esta carpeta</translation>
    </message>
    <message>
        <source>%1 of %2 and %3 is not a usable number</source>
        <translation>%1 de %2 y %3 no es un número utilizable</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
    <message>
        <source>Its width and height on the canvas.</source>
        <translation>Su ancho y su alto en el lienzo.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>A labelled box behind other nodes. Dragging its label moves all that is inside.</source>
        <translation>Una caja con etiqueta detrás de otros nodos. Arrastrar su etiqueta mueve todo lo que contiene.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Text on the canvas.</source>
        <translation>Texto en el lienzo.</translation>
    </message>
    <message>
        <source>What it says.</source>
        <translation>Lo que dice.</translation>
    </message>
    <message>
        <source>Reroute</source>
        <translation>Desvío</translation>
    </message>
    <message>
        <source>A point that a wire goes through unchanged. Its input is named after for steps, state for state, and in for the rest.</source>
        <translation>Un punto por el que un cable pasa sin cambios. Su entrada se llama after para pasos, state para estado e in para lo demás.</translation>
    </message>
    <message>
        <source>What the wire carries.</source>
        <translation>Lo que lleva el cable.</translation>
    </message>
    <message>
        <source>unknown type &quot;%1&quot;</source>
        <translation>tipo desconocido «%1»</translation>
    </message>
    <message>
        <source>no GL call; it works out another&apos;s argument</source>
        <translation>sin llamada GL; calcula el argumento de otra</translation>
    </message>
    <message>
        <source>no GL call</source>
        <translation>sin llamada GL</translation>
    </message>
    <message>
        <source>%1 In GL: %2.</source>
        <translation>%1 En GL: %2.</translation>
    </message>
    <message>
        <source>Which of the scene&apos;s lights, from 0.</source>
        <translation>Cuál de las luces de la escena, desde 0.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Reuse</source>
        <translation>Reutilizar</translation>
    </message>
    <message>
        <source>Runs the steps from here to its End Repeat several times. Its index counts from 0. Its state output gives its own state input in the first round, and then what was wired to the End Repeat. It exports as a for loop.</source>
        <translation>Ejecuta varias veces los pasos de aquí a su Fin de repetición. Su index cuenta desde 0. Su salida state da su propia entrada state en la primera vuelta, y después lo conectado al Fin de repetición. Se exporta como un bucle for.</translation>
    </message>
    <message>
        <source>The number of rounds.</source>
        <translation>El número de vueltas.</translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <translation>%1 vueltas</translation>
    </message>
    <message>
        <source>End Repeat</source>
        <translation>Fin de repetición</translation>
    </message>
    <message>
        <source>Ends the nearest open Repeat. A chain wired to it is carried into the next round.</source>
        <translation>Cierra el Repetir abierto más cercano. Una cadena conectada a él pasa a la vuelta siguiente.</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>Subgrafo</translation>
    </message>
    <message>
        <source>Makes all that feeds its result into a subgraph, which Use nodes run. The Input nodes wired to it become their ports.</source>
        <translation>Convierte todo lo que alimenta su resultado en un subgrafo, que ejecutan los nodos Uso. Los nodos Entrada conectados a él son sus puertos.</translation>
    </message>
    <message>
        <source>What its result is.</source>
        <translation>Qué es su resultado.</translation>
    </message>
    <message>
        <source>defines %1</source>
        <translation>define %1</translation>
    </message>
    <message>
        <source>What a number or vector input is when nothing is wired to it. A number takes the first.</source>
        <translation>Lo que vale una entrada de número o vector sin conectar. Un número toma el primero.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Stands, inside a subgraph, for what each use is given. Wire it to the Subgraph node&apos;s inputs as well.</source>
        <translation>Representa, dentro de un subgrafo, lo que recibe cada uso. Conéctalo también a las entradas del nodo Subgrafo.</translation>
    </message>
    <message>
        <source>What it takes.</source>
        <translation>Lo que admite.</translation>
    </message>
    <message>
        <source>takes %1</source>
        <translation>admite %1</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Runs a subgraph on its own inputs.</source>
        <translation>Ejecuta un subgrafo con sus propias entradas.</translation>
    </message>
    <message>
        <source>The id of a Subgraph node.</source>
        <translation>El id de un nodo Subgrafo.</translation>
    </message>
    <message>
        <source>no subgraph chosen</source>
        <translation>sin subgrafo</translation>
    </message>
    <message>
        <source>The scale along X, Y and Z (glScalef).</source>
        <translation>La escala en X, Y y Z (glScalef).</translation>
    </message>
    <message>
        <source>Degrees about X, then Y, then Z (glRotatef).</source>
        <translation>Grados alrededor de X, luego Y, luego Z (glRotatef).</translation>
    </message>
    <message>
        <source>Where its origin goes (glTranslatef).</source>
        <translation>Adónde va su origen (glTranslatef).</translation>
    </message>
    <message>
        <source>Red, green, blue and alpha (glColor4f).</source>
        <translation>Rojo, verde, azul y alfa (glColor4f).</translation>
    </message>
    <message>
        <source>checker, noise, or a PNG or JPEG file, relative to the graph (glBindTexture).</source>
        <translation>checker, noise, o un archivo PNG o JPEG, relativo al grafo (glBindTexture).</translation>
    </message>
    <message>
        <source>The strength of its highlight (glMaterialfv).</source>
        <translation>La intensidad de su brillo (glMaterialfv).</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometría</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Malla</translation>
    </message>
    <message>
        <source>A plane, cube, sphere, torus, cylinder or cone. It is sized, then rotated, then moved.</source>
        <translation>Un plano, cubo, esfera, toro, cilindro o cono. Se escala, luego se gira y luego se mueve.</translation>
    </message>
    <message>
        <source>Each is centred and 1 across. The plane faces +Y, and the round shapes stand along Y.</source>
        <translation>Cada una está centrada y mide 1. El plano mira a +Y, y las formas redondas se alzan en Y.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>The file, relative to the graph.</source>
        <translation>El archivo, relativo al grafo.</translation>
    </message>
    <message>
        <source>Scales it to a longest side of 1, and stands it on its origin.</source>
        <translation>Lo escala a un lado mayor de 1 y lo apoya en su origen.</translation>
    </message>
    <message>
        <source>no file chosen</source>
        <translation>sin archivo</translation>
    </message>
    <message>
        <source>it has %1 positions but %2 %3</source>
        <translation>tiene %1 en positions pero %2 en %3</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vértices</translation>
    </message>
    <message>
        <source>A mesh that is typed in. Normals, colours and texture coordinates are optional; each has a row for every position.</source>
        <translation>Una malla escrita a mano. Normales, colores y coordenadas de textura son opcionales; cada uno tiene una fila por posición.</translation>
    </message>
    <message>
        <source>x, y, z (glVertex3f).</source>
        <translation>x, y, z (glVertex3f).</translation>
    </message>
    <message>
        <source>x, y, z (glNormal3f). Without them, they come from the triangles.</source>
        <translation>x, y, z (glNormal3f). Sin ellas, se obtienen de los triángulos.</translation>
    </message>
    <message>
        <source>Red, green, blue, alpha (glColor4f).</source>
        <translation>Rojo, verde, azul, alfa (glColor4f).</translation>
    </message>
    <message>
        <source>u, v (glTexCoord2f).</source>
        <translation>u, v (glTexCoord2f).</translation>
    </message>
    <message>
        <source>Three vertex numbers, from 0. Without them, each three vertices make a triangle.</source>
        <translation>Tres números de vértice, desde 0. Sin ellos, cada tres vértices forman un triángulo.</translation>
    </message>
    <message>
        <source>%1 vertices</source>
        <translation>%1 vértices</translation>
    </message>
    <message>
        <source>Contour</source>
        <translation>Silueta</translation>
    </message>
    <message>
        <source>A closed outline in the XY plane, drawn as a fan from its first point. Where it is concave or crosses itself the triangles overlap, for the stencil to sort out. Group several for holes.</source>
        <translation>Una línea cerrada en el plano XY, dibujada como abanico desde su primer punto. Donde es cóncava o se cruza, los triángulos se solapan y el stencil lo resuelve. Agrupa varias para hacer agujeros.</translation>
    </message>
    <message>
        <source>x, y.</source>
        <translation>x, y.</translation>
    </message>
    <message>
        <source>Fixes it to the screen, which runs from -1 to 1 upwards, with the same unit across.</source>
        <translation>La fija a la pantalla, que va de -1 a 1 hacia arriba, con la misma unidad a lo ancho.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>Quad on a Plane</source>
        <translation>Rectángulo en plano</translation>
    </message>
    <message>
        <source>A rectangle that lies on a plane and faces its positive side: a mirror, or the cap of a cut.</source>
        <translation>Un rectángulo sobre un plano, que mira a su lado positivo: un espejo o la tapa de un corte.</translation>
    </message>
    <message>
        <source>(a, b, c, d): where ax + by + cz + d = 0.</source>
        <translation>(a, b, c, d): donde ax + by + cz + d = 0.</translation>
    </message>
    <message>
        <source>Its width and height.</source>
        <translation>Su ancho y su alto.</translation>
    </message>
    <message>
        <source>Its centre is the point of the plane nearest to this.</source>
        <translation>Su centro es el punto del plano más cercano a este.</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>The screen runs from -1 to 1 each way.</source>
        <translation>La pantalla va de -1 a 1 en cada sentido.</translation>
    </message>
    <message>
        <source>The depth that it has: 0 is nearest and 1 farthest.</source>
        <translation>Su profundidad: 0 es lo más cercano y 1 lo más lejano.</translation>
    </message>
    <message>
        <source>Screen Quad</source>
        <translation>Rect. de pantalla</translation>
    </message>
    <message>
        <source>A rectangle fixed to the screen, at first all of it. No transform, clip plane or light reaches it.</source>
        <translation>Un rectángulo fijo a la pantalla, al principio toda ella. No le afectan transformaciones, planos de recorte ni luces.</translation>
    </message>
    <message>
        <source>2 is the whole width or height.</source>
        <translation>2 es todo el ancho o el alto.</translation>
    </message>
    <message>
        <source>whole screen</source>
        <translation>toda la pantalla</translation>
    </message>
    <message>
        <source>Screen Disc</source>
        <translation>Disco de pantalla</translation>
    </message>
    <message>
        <source>A circle fixed to the screen. No transform, clip plane or light reaches it.</source>
        <translation>Un círculo fijo a la pantalla. No le afectan transformaciones, planos de recorte ni luces.</translation>
    </message>
    <message>
        <source>1 is half the screen&apos;s height.</source>
        <translation>1 es la mitad del alto de la pantalla.</translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation>radio %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Several pieces of geometry, drawn in the order of their wires.</source>
        <translation>Varias piezas de geometría, dibujadas en el orden de sus cables.</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformar</translation>
    </message>
    <message>
        <source>Its geometry sized, then rotated, then moved.</source>
        <translation>Su geometría escalada, luego girada y luego movida.</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Shadow Volume</source>
        <translation>Volumen de sombra</translation>
    </message>
    <message>
        <source>The surface round the space that its geometry hides from a light, facing outwards.</source>
        <translation>La superficie que rodea el espacio que su geometría oculta a una luz, mirando hacia fuera.</translation>
    </message>
    <message>
        <source>Closes both ends, as z-fail counting needs. Off gives only the sides.</source>
        <translation>Cierra ambos extremos, como exige el recuento z-fail. Desactivado da solo los lados.</translation>
    </message>
    <message>
        <source>How far it reaches from the geometry.</source>
        <translation>Hasta dónde llega desde la geometría.</translation>
    </message>
    <message>
        <source>capped, light %1</source>
        <translation>cerrado, luz %1</translation>
    </message>
    <message>
        <source>sides, light %1</source>
        <translation>lados, luz %1</translation>
    </message>
    <message>
        <source>Colour Mask</source>
        <translation>Máscara de color</translation>
    </message>
    <message>
        <source>Raster</source>
        <translation>Rasterizado</translation>
    </message>
    <message>
        <source>Chooses the colour channels that draws and clears may change. With all four off, a pass marks the stencil unseen.</source>
        <translation>Elige los canales de color que pueden cambiar dibujos y borrados. Con los cuatro desactivados, una pasada marca el stencil sin verse.</translation>
    </message>
    <message>
        <source>Write red.</source>
        <translation>Escribir el rojo.</translation>
    </message>
    <message>
        <source>Write green.</source>
        <translation>Escribir el verde.</translation>
    </message>
    <message>
        <source>Write blue.</source>
        <translation>Escribir el azul.</translation>
    </message>
    <message>
        <source>Write alpha.</source>
        <translation>Escribir el alfa.</translation>
    </message>
    <message>
        <source>write %1</source>
        <translation>escribe %1</translation>
    </message>
    <message>
        <source>no colour %1</source>
        <translation>sin color %1</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Sets the depth test. While the test is off, depth is not written either.</source>
        <translation>Ajusta la prueba de profundidad. Con la prueba desactivada tampoco se escribe profundidad.</translation>
    </message>
    <message>
        <source>Whether the test runs (glEnable(GL_DEPTH_TEST)).</source>
        <translation>Si se ejecuta la prueba (glEnable(GL_DEPTH_TEST)).</translation>
    </message>
    <message>
        <source>The comparison, with the fragment&apos;s depth on its left (glDepthFunc).</source>
        <translation>La comparación, con la profundidad del fragmento a la izquierda (glDepthFunc).</translation>
    </message>
    <message>
        <source>Whether depth is written (glDepthMask).</source>
        <translation>Si se escribe la profundidad (glDepthMask).</translation>
    </message>
    <message>
        <source>Clamps depth instead of clipping at the near and far planes (glEnable(GL_DEPTH_CLAMP)).</source>
        <translation>Acota la profundidad en vez de recortar en los planos cercano y lejano (glEnable(GL_DEPTH_CLAMP)).</translation>
    </message>
    <message>
        <source>The depths that near and far map to (glDepthRange).</source>
        <translation>Las profundidades que corresponden a cerca y lejos (glDepthRange).</translation>
    </message>
    <message>
        <source>test %1, %2</source>
        <translation>prueba %1, %2</translation>
    </message>
    <message>
        <source>depth test %1</source>
        <translation>prueba de prof. %1</translation>
    </message>
    <message>
        <source>clamp</source>
        <translation>acota</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>rango %1</translation>
    </message>
    <message>
        <source>Cull</source>
        <translation>Descartar caras</translation>
    </message>
    <message>
        <source>Drops triangles by the way they face. A mirroring transform swaps front and back, as it does in GL.</source>
        <translation>Descarta triángulos según hacia dónde miran. Una transformación especular intercambia frontal y trasera, como en GL.</translation>
    </message>
    <message>
        <source>The faces to drop (glCullFace).</source>
        <translation>Las caras que se descartan (glCullFace).</translation>
    </message>
    <message>
        <source>The winding that counts as front, for the stencil too (glFrontFace). FLIP is the other one than upstream.</source>
        <translation>El sentido de giro que cuenta como frontal, también para el stencil (glFrontFace). FLIP es el contrario del anterior en la cadena.</translation>
    </message>
    <message>
        <source>cull %1</source>
        <translation>descarta %1</translation>
    </message>
    <message>
        <source>front is %1</source>
        <translation>frontal es %1</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mezcla</translation>
    </message>
    <message>
        <source>Mixes a fragment&apos;s colour with the stored one: fragment × src, equation, stored × dst.</source>
        <translation>Mezcla el color de un fragmento con el guardado: fragmento × src, ecuación, guardado × dst.</translation>
    </message>
    <message>
        <source>Whether to blend (glEnable(GL_BLEND)).</source>
        <translation>Si se mezcla (glEnable(GL_BLEND)).</translation>
    </message>
    <message>
        <source>The fragment&apos;s factor (glBlendFunc).</source>
        <translation>El factor del fragmento (glBlendFunc).</translation>
    </message>
    <message>
        <source>The stored colour&apos;s factor (glBlendFunc).</source>
        <translation>El factor del color guardado (glBlendFunc).</translation>
    </message>
    <message>
        <source>How the two are joined (glBlendEquation). MIN and MAX ignore the factors.</source>
        <translation>Cómo se unen los dos (glBlendEquation). MIN y MAX ignoran los factores.</translation>
    </message>
    <message>
        <source>The fragment&apos;s factor for alpha (glBlendFuncSeparate).</source>
        <translation>El factor del fragmento para alfa (glBlendFuncSeparate).</translation>
    </message>
    <message>
        <source>The stored factor for alpha (glBlendFuncSeparate).</source>
        <translation>El factor del valor guardado para alfa (glBlendFuncSeparate).</translation>
    </message>
    <message>
        <source>The equation for alpha (glBlendEquationSeparate).</source>
        <translation>La ecuación para alfa (glBlendEquationSeparate).</translation>
    </message>
    <message>
        <source>The colour of the CONSTANT factors (glBlendColor).</source>
        <translation>El color de los factores CONSTANT (glBlendColor).</translation>
    </message>
    <message>
        <source>blending %1</source>
        <translation>mezcla %1</translation>
    </message>
    <message>
        <source>Polygon Offset</source>
        <translation>Desfase de polígono</translation>
    </message>
    <message>
        <source>Shifts fragments in depth, so that one of two surfaces in the same place wins. Negative is nearer.</source>
        <translation>Desplaza los fragmentos en profundidad, para que gane una de dos superficies en el mismo sitio. Negativo es más cerca.</translation>
    </message>
    <message>
        <source>Whether to shift (glEnable(GL_POLYGON_OFFSET_FILL)).</source>
        <translation>Si se desplaza (glEnable(GL_POLYGON_OFFSET_FILL)).</translation>
    </message>
    <message>
        <source>Times the triangle&apos;s slope in depth.</source>
        <translation>Multiplica la pendiente del triángulo en profundidad.</translation>
    </message>
    <message>
        <source>Times the least step of depth.</source>
        <translation>Multiplica el menor paso de profundidad.</translation>
    </message>
    <message>
        <source>offset %1, %2</source>
        <translation>desfase %1, %2</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>desfase %1</translation>
    </message>
    <message>
        <source>Polygon Mode</source>
        <translation>Modo de polígono</translation>
    </message>
    <message>
        <source>Draws triangles filled, as wireframe, or as their corners.</source>
        <translation>Dibuja los triángulos rellenos, como alambre o como sus vértices.</translation>
    </message>
    <message>
        <source>For both faces.</source>
        <translation>Para ambas caras.</translation>
    </message>
    <message>
        <source>draw as %1</source>
        <translation>dibuja como %1</translation>
    </message>
    <message>
        <source>Scissor</source>
        <translation>Tijera</translation>
    </message>
    <message>
        <source>Confines draws and clears to a rectangle of the screen.</source>
        <translation>Limita dibujos y borrados a un rectángulo de la pantalla.</translation>
    </message>
    <message>
        <source>Whether to confine (glEnable(GL_SCISSOR_TEST)).</source>
        <translation>Si se limita (glEnable(GL_SCISSOR_TEST)).</translation>
    </message>
    <message>
        <source>Left, bottom, width and height.</source>
        <translation>Izquierda, abajo, ancho y alto.</translation>
    </message>
    <message>
        <source>Fractions of the picture fit any size.</source>
        <translation>Las fracciones de la imagen sirven para cualquier tamaño.</translation>
    </message>
    <message>
        <source>scissor %1</source>
        <translation>tijera %1</translation>
    </message>
    <message>
        <source>Alpha Test</source>
        <translation>Prueba de alfa</translation>
    </message>
    <message>
        <source>Discards fragments by their alpha, before the stencil test, so they mark nothing.</source>
        <translation>Descarta fragmentos por su alfa, antes de la prueba de stencil, de modo que no marcan nada.</translation>
    </message>
    <message>
        <source>The comparison, with the fragment&apos;s alpha on its left.</source>
        <translation>La comparación, con el alfa del fragmento a la izquierda.</translation>
    </message>
    <message>
        <source>What alpha is compared with. GL clamps it to 0..1, and rounds both to 8 bits.</source>
        <translation>Con qué se compara el alfa. GL lo acota a 0..1 y redondea ambos a 8 bits.</translation>
    </message>
    <message>
        <source>alpha %1 %2</source>
        <translation>alfa %1 %2</translation>
    </message>
    <message>
        <source>Place Lights</source>
        <translation>Colocar luces</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Sombreado</translation>
    </message>
    <message>
        <source>Puts the lights under the transforms upstream. Without it they stay in the world, and a reflection is lit from the wrong side.</source>
        <translation>Pone las luces bajo las transformaciones anteriores de la cadena. Sin él se quedan en el mundo, y un reflejo se ilumina por el lado equivocado.</translation>
    </message>
    <message>
        <source>place lights here</source>
        <translation>coloca aquí las luces</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Replaces the meshes&apos; colour, alpha included.</source>
        <translation>Reemplaza el color de las mallas, alfa incluido.</translation>
    </message>
    <message>
        <source>Red, green, blue and alpha, from 0 to 1.</source>
        <translation>Rojo, verde, azul y alfa, de 0 a 1.</translation>
    </message>
    <message>
        <source>Switches lighting and textures.</source>
        <translation>Activa o desactiva la iluminación y las texturas.</translation>
    </message>
    <message>
        <source>Off draws the plain colour (glDisable(GL_LIGHTING)).</source>
        <translation>Desactivado dibuja el color tal cual (glDisable(GL_LIGHTING)).</translation>
    </message>
    <message>
        <source>Off ignores the meshes&apos; textures (glDisable(GL_TEXTURE_2D)).</source>
        <translation>Desactivado ignora las texturas de las mallas (glDisable(GL_TEXTURE_2D)).</translation>
    </message>
    <message>
        <source>Lights back faces with their normals reversed (glLightModeli).</source>
        <translation>Ilumina las caras traseras con sus normales invertidas (glLightModeli).</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>con luz</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>sin luz</translation>
    </message>
    <message>
        <source>no texture</source>
        <translation>sin textura</translation>
    </message>
    <message>
        <source>two-sided</source>
        <translation>a dos caras</translation>
    </message>
    <message>
        <source>Choose Lights</source>
        <translation>Elegir luces</translation>
    </message>
    <message>
        <source>Chooses the lights that shine, and the ambient light.</source>
        <translation>Elige las luces que alumbran y la luz ambiental.</translation>
    </message>
    <message>
        <source>A bit for each light that shines.</source>
        <translation>Un bit por cada luz que alumbra.</translation>
    </message>
    <message>
        <source>One light by its number, in place of the mask; -1 for none such.</source>
        <translation>Una luz por su número, en lugar de la máscara; -1 para ninguna.</translation>
    </message>
    <message>
        <source>The light that reaches everywhere (glLightModelfv).</source>
        <translation>La luz que llega a todas partes (glLightModelfv).</translation>
    </message>
    <message>
        <source>lights %1</source>
        <translation>luces %1</translation>
    </message>
    <message>
        <source>Set Light</source>
        <translation>Ajustar luz</translation>
    </message>
    <message>
        <source>Gives one of the scene&apos;s lights another position and colour, which wires can drive. Shadows downstream follow it.</source>
        <translation>Da a una luz de la escena otra posición y color, que los cables pueden controlar. Las sombras posteriores la siguen.</translation>
    </message>
    <message>
        <source>With 0 last, the direction towards the light; with 1, its place.</source>
        <translation>Con 0 al final, la dirección hacia la luz; con 1, su posición.</translation>
    </message>
    <message>
        <source>Its colour and strength.</source>
        <translation>Su color e intensidad.</translation>
    </message>
    <message>
        <source>light %1 at
%2</source>
        <translation>luz %1 en
%2</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>Shader</translation>
    </message>
    <message>
        <source>Your own GLSL 3.30, to move vertices and to colour or discard fragments. It replaces any shader upstream.</source>
        <translation>Tu propio GLSL 3.30, para mover vértices y colorear o descartar fragmentos. Reemplaza cualquier shader anterior en la cadena.</translation>
    </message>
    <message>
        <source>Defines vec3 offset(vec3 position, vec3 normal, vec2 uv) (glShaderSource).</source>
        <translation>Define vec3 offset(vec3 position, vec3 normal, vec2 uv) (glShaderSource).</translation>
    </message>
    <message>
        <source>Defines vec4 shade(vec4 color, vec3 position, vec3 normal, vec2 uv) (glShaderSource).</source>
        <translation>Define vec4 shade(vec4 color, vec3 position, vec3 normal, vec2 uv) (glShaderSource).</translation>
    </message>
    <message>
        <source>The uniform vec4 value, in both (glUniform4f).</source>
        <translation>El uniform vec4 value, en ambos (glUniform4f).</translation>
    </message>
    <message>
        <source>Clip Plane</source>
        <translation>Plano de recorte</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Cuts geometry by a plane, fixed in the space of the transforms upstream. A chain can have six.</source>
        <translation>Corta la geometría con un plano, fijo en el espacio de las transformaciones anteriores. Una cadena puede tener seis.</translation>
    </message>
    <message>
        <source>(a, b, c, d): keeps ax + by + cz + d ≥ 0.</source>
        <translation>(a, b, c, d): conserva ax + by + cz + d ≥ 0.</translation>
    </message>
    <message>
        <source>Drops the planes upstream first.</source>
        <translation>Quita antes los planos anteriores de la cadena.</translation>
    </message>
    <message>
        <source>clip %1</source>
        <translation>corta %1</translation>
    </message>
    <message>
        <source>replaces others</source>
        <translation>reemplaza otros</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escalar</translation>
    </message>
    <message>
        <source>Scales what is drawn. A negative factor mirrors it.</source>
        <translation>Escala lo que se dibuja. Un factor negativo lo refleja.</translation>
    </message>
    <message>
        <source>Along X, Y and Z.</source>
        <translation>En X, Y y Z.</translation>
    </message>
    <message>
        <source>scale %1</source>
        <translation>escala %1</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Trasladar</translation>
    </message>
    <message>
        <source>Moves what is drawn.</source>
        <translation>Mueve lo que se dibuja.</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>mueve %1</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Turns what is drawn about an axis through the origin.</source>
        <translation>Gira lo que se dibuja alrededor de un eje que pasa por el origen.</translation>
    </message>
    <message>
        <source>In degrees, counter-clockwise.</source>
        <translation>En grados, en sentido antihorario.</translation>
    </message>
    <message>
        <source>Its length doesn&apos;t matter, but zero turns nothing.</source>
        <translation>Su longitud no importa, pero cero no gira nada.</translation>
    </message>
    <message>
        <source>%1° about
%2</source>
        <translation>%1° alrededor de
%2</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Mirrors what is drawn in any plane. That reverses each triangle&apos;s winding.</source>
        <translation>Refleja lo que se dibuja en cualquier plano. Eso invierte el sentido de giro de cada triángulo.</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Shadow Projection</source>
        <translation>Proyección de sombra</translation>
    </message>
    <message>
        <source>Flattens what is drawn onto a plane, along the rays of a light.</source>
        <translation>Aplasta lo que se dibuja contra un plano, siguiendo los rayos de una luz.</translation>
    </message>
    <message>
        <source>onto %1
from light %2</source>
        <translation>sobre %1
desde la luz %2</translation>
    </message>
    <message>
        <source>The row that gives this coordinate. Its last number is a move.</source>
        <translation>La fila que da esta coordenada. Su último número es un desplazamiento.</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>Multiplies by any 4×4 matrix, given by rows.</source>
        <translation>Multiplica por cualquier matriz 4×4, dada por filas.</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Engordar</translation>
    </message>
    <message>
        <source>Moves every surface outwards along its welded normals, so that corners stay joined. The vertex shader does it.</source>
        <translation>Mueve cada superficie hacia fuera por sus normales soldadas, para que las esquinas sigan unidas. Lo hace el shader de vértices.</translation>
    </message>
    <message>
        <source>In the world&apos;s units.</source>
        <translation>En unidades del mundo.</translation>
    </message>
    <message>
        <source>grow by %1</source>
        <translation>engorda %1</translation>
    </message>
    <message>
        <source>The faces that get this setting. The other keeps its own.</source>
        <translation>Las caras que reciben este ajuste. La otra conserva el suyo.</translation>
    </message>
    <message>
        <source>%1 faces</source>
        <translation>caras %1</translation>
    </message>
    <message>
        <source>Stencil Func</source>
        <translation>Func. de stencil</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Stencil</translation>
    </message>
    <message>
        <source>The comparison, with ref on its left: LESS means ref &lt; stored.</source>
        <translation>La comparación, con ref a la izquierda: LESS significa ref &lt; guardado.</translation>
    </message>
    <message>
        <source>The value to compare, and the one that REPLACE writes. GL clamps it to 0..255.</source>
        <translation>El valor que se compara, y el que escribe REPLACE. GL lo acota a 0..255.</translation>
    </message>
    <message>
        <source>The bits that take part in the comparison.</source>
        <translation>Los bits que intervienen en la comparación.</translation>
    </message>
    <message>
        <source>Stencil Op</source>
        <translation>Op. de stencil</translation>
    </message>
    <message>
        <source>When the stencil test fails.</source>
        <translation>Cuando falla la prueba de stencil.</translation>
    </message>
    <message>
        <source>When it passes and the depth test fails.</source>
        <translation>Cuando se supera y falla la de profundidad.</translation>
    </message>
    <message>
        <source>When both pass, or the depth test is off.</source>
        <translation>Cuando se superan ambas, o la de profundidad está desactivada.</translation>
    </message>
    <message>
        <source>Stencil Mask</source>
        <translation>Máscara de stencil</translation>
    </message>
    <message>
        <source>Chooses the stencil bits that ops and clears may change.</source>
        <translation>Elige los bits del stencil que pueden cambiar operaciones y borrados.</translation>
    </message>
    <message>
        <source>The bits that can be written.</source>
        <translation>Los bits que se pueden escribir.</translation>
    </message>
    <message>
        <source>Stencil Test</source>
        <translation>Prueba de stencil</translation>
    </message>
    <message>
        <source>Switches the stencil test. While it is off, no op writes either.</source>
        <translation>Activa o desactiva la prueba de stencil. Desactivada, ninguna operación escribe.</translation>
    </message>
    <message>
        <source>Whether the test runs.</source>
        <translation>Si se ejecuta la prueba.</translation>
    </message>
    <message>
        <source>stencil test %1</source>
        <translation>prueba de stencil %1</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Fills buffers with one value. It obeys the write masks of its state, the front face&apos;s for the stencil.</source>
        <translation>Rellena búferes con un valor. Obedece a las máscaras de escritura de su estado; para el stencil, a la de la cara frontal.</translation>
    </message>
    <message>
        <source>The buffers to fill.</source>
        <translation>Los búferes que se rellenan.</translation>
    </message>
    <message>
        <source>The colour (glClearColor).</source>
        <translation>El color (glClearColor).</translation>
    </message>
    <message>
        <source>The depth, which GL clamps to 0..1 (glClearDepth).</source>
        <translation>La profundidad, que GL acota a 0..1 (glClearDepth).</translation>
    </message>
    <message>
        <source>The stencil value, of which GL keeps the low 8 bits (glClearStencil).</source>
        <translation>El valor de stencil, del que GL conserva los 8 bits bajos (glClearStencil).</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>stencil to %1</source>
        <translation>stencil a %1</translation>
    </message>
    <message>
        <source>depth to %1</source>
        <translation>profundidad a %1</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasada</translation>
    </message>
    <message>
        <source>Draws geometry with the state of its own chain. Nothing is inherited from the step before.</source>
        <translation>Dibuja geometría con el estado de su propia cadena. No hereda nada del paso anterior.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Ends the frame. Only the steps that lead here run.</source>
        <translation>Termina el fotograma. Solo se ejecutan los pasos que llevan aquí.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>One number for several parameters. Drop its wire on a node to choose the parameter that it drives.</source>
        <translation>Un número para varios parámetros. Suelta su cable sobre un nodo para elegir el parámetro que controla.</translation>
    </message>
    <message>
        <source>The number.</source>
        <translation>El número.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>The seconds since the start, times a speed. It stays live in exported code.</source>
        <translation>Los segundos desde el inicio, por una velocidad. Sigue vivo en el código exportado.</translation>
    </message>
    <message>
        <source>How much it grows in a second.</source>
        <translation>Cuánto crece en un segundo.</translation>
    </message>
    <message>
        <source>seconds × %1</source>
        <translation>segundos × %1</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>Math</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>A function of one or two numbers.</source>
        <translation>Una función de uno o dos números.</translation>
    </message>
    <message>
        <source>From SIN on they take only a. Angles are in radians, and LESS gives 1 or 0.</source>
        <translation>De SIN en adelante solo usan a. Los ángulos van en radianes, y LESS da 1 o 0.</translation>
    </message>
    <message>
        <source>The first operand.</source>
        <translation>El primer operando.</translation>
    </message>
    <message>
        <source>The second operand.</source>
        <translation>El segundo operando.</translation>
    </message>
    <message>
        <source>One of its numbers.</source>
        <translation>Uno de sus números.</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vector</translation>
    </message>
    <message>
        <source>Four numbers as a plane, a position or a colour. A shorter parameter takes the first ones.</source>
        <translation>Cuatro números como plano, posición o color. Un parámetro más corto toma los primeros.</translation>
    </message>
    <message>
        <source>Vector Math</source>
        <translation>Cálculo vectorial</translation>
    </message>
    <message>
        <source>A function of one or two vectors. A number wired in fills all four places, so MULTIPLY also scales.</source>
        <translation>Una función de uno o dos vectores. Un número conectado llena los cuatro lugares, así que MULTIPLY también escala.</translation>
    </message>
    <message>
        <source>From CROSS on they measure only x, y and z. DOT and LENGTH fill all four places.</source>
        <translation>De CROSS en adelante solo miden x, y y z. DOT y LENGTH llenan los cuatro lugares.</translation>
    </message>
    <message>
        <source>Split Vector</source>
        <translation>Separar vector</translation>
    </message>
    <message>
        <source>A vector&apos;s four numbers.</source>
        <translation>Los cuatro números de un vector.</translation>
    </message>
    <message>
        <source>The vector.</source>
        <translation>El vector.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Looks from somewhere else, whatever the camera does.</source>
        <translation>Mira desde otro sitio, haga lo que haga la cámara.</translation>
    </message>
    <message>
        <source>Where it looks from.</source>
        <translation>Desde dónde mira.</translation>
    </message>
    <message>
        <source>What it looks at. Up is +Y.</source>
        <translation>A qué mira. Arriba es +Y.</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>Move View</source>
        <translation>Mover vista</translation>
    </message>
    <message>
        <source>Carries the camera to another place, as a portal does. It still follows the orbit.</source>
        <translation>Lleva la cámara a otro sitio, como un portal. Sigue acompañando a la órbita.</translation>
    </message>
    <message>
        <source>How far the camera moves, after it is turned.</source>
        <translation>Cuánto se mueve la cámara, después de girar.</translation>
    </message>
    <message>
        <source>Degrees about the world&apos;s X, then Y, then Z.</source>
        <translation>Grados alrededor de X, luego Y, luego Z del mundo.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Proyección</translation>
    </message>
    <message>
        <source>Replaces the camera&apos;s projection.</source>
        <translation>Reemplaza la proyección de la cámara.</translation>
    </message>
    <message>
        <source>Orthographic has no foreshortening.</source>
        <translation>La ortográfica no tiene escorzo.</translation>
    </message>
    <message>
        <source>For perspective, the vertical angle in degrees.</source>
        <translation>En perspectiva, el ángulo vertical en grados.</translation>
    </message>
    <message>
        <source>For orthographic, the height of what is seen.</source>
        <translation>En ortográfica, la altura de lo que se ve.</translation>
    </message>
    <message>
        <source>The nearest distance drawn.</source>
        <translation>La menor distancia que se dibuja.</translation>
    </message>
    <message>
        <source>The farthest distance drawn.</source>
        <translation>La mayor distancia que se dibuja.</translation>
    </message>
    <message>
        <source>View Volume</source>
        <translation>Volumen de vista</translation>
    </message>
    <message>
        <source>Replaces the camera&apos;s projection with one that is given by its sides, and stretches to fill the picture.</source>
        <translation>Reemplaza la proyección de la cámara por una dada por sus lados, que se estira hasta llenar la imagen.</translation>
    </message>
    <message>
        <source>Left, right, bottom and top, at the near distance.</source>
        <translation>Izquierda, derecha, abajo y arriba, a la distancia cercana.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Magnifies the picture about a point of it, as a lens does.</source>
        <translation>Amplía la imagen alrededor de un punto suyo, como una lente.</translation>
    </message>
    <message>
        <source>How many times larger.</source>
        <translation>Cuántas veces mayor.</translation>
    </message>
    <message>
        <source>The point that stays put. The screen runs from -1 to 1 each way.</source>
        <translation>El punto que no se mueve. La pantalla va de -1 a 1 en cada sentido.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de %1</translation>
    </message>
    <message>
        <source>the id of a pass</source>
        <translation>el id de una pasada</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>nivel superior</translation>
    </message>
    <message>
        <source>at least one step</source>
        <translation>al menos un paso</translation>
    </message>
    <message>
        <source>That&apos;s right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>%1: the picture differs from the goal.</source>
        <translation>%1: la imagen difiere del objetivo.</translation>
    </message>
    <message>
        <source>Every goal picture matches. Marking may also use views that you can&apos;t see.</source>
        <translation>Todas las imágenes objetivo coinciden. La calificación puede usar también vistas que no ves.</translation>
    </message>
    <message>
        <source>This assignment has no goal picture.</source>
        <translation>Esta tarea no tiene imagen objetivo.</translation>
    </message>
    <message>
        <source>the pass &quot;%1&quot; doesn&apos;t run</source>
        <translation>la pasada «%1» no se ejecuta</translation>
    </message>
    <message>
        <source>Set alpha to 0.8</source>
        <translation>Poner alfa a 0.8</translation>
    </message>
    <message>
        <source>%1 blends by alpha, but every alpha is 1.</source>
        <translation>%1 mezcla por alfa, pero todos los alfas son 1.</translation>
    </message>
    <message>
        <source>%1 blends with the factors ONE and ZERO.</source>
        <translation>%1 mezcla con los factores ONE y ZERO.</translation>
    </message>
    <message>
        <source>Blend by alpha, at 0.8</source>
        <translation>Mezclar por alfa, a 0.8</translation>
    </message>
    <message>
        <source>Blend by alpha</source>
        <translation>Mezclar por alfa</translation>
    </message>
    <message>
        <source>%1 marks the stencil where its texture is see-through.</source>
        <translation>%1 marca el stencil donde su textura es transparente.</translation>
    </message>
    <message>
        <source>Add an alpha test</source>
        <translation>Añadir una prueba de alfa</translation>
    </message>
    <message>
        <source>%1 is flattened, and blends some pixels more than once.</source>
        <translation>%1 está aplastada y mezcla algunos píxeles más de una vez.</translation>
    </message>
    <message>
        <source>Draw each pixel once</source>
        <translation>Dibujar cada píxel una vez</translation>
    </message>
    <message>
        <source>Clear the stencil</source>
        <translation>Borrar el stencil</translation>
    </message>
    <message>
        <source>%1 uses the stencil, but there is no stencil buffer.</source>
        <translation>%1 usa el stencil, pero no hay búfer de stencil.</translation>
    </message>
    <message>
        <source>Use 8 stencil bits</source>
        <translation>Usar 8 bits de stencil</translation>
    </message>
    <message>
        <source>%1 tests the stencil, and no clear comes before it.</source>
        <translation>%1 prueba el stencil y ningún borrado la precede.</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>el color</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>la profundidad</translation>
    </message>
    <message>
        <source>stencil</source>
        <translation>el stencil</translation>
    </message>
    <message>
        <source>%1 can&apos;t clear %2: the write mask is closed.</source>
        <translation>%1 no puede borrar %2: la máscara de escritura está cerrada.</translation>
    </message>
    <message>
        <source>Open the mask</source>
        <translation>Abrir la máscara</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>Añadir una salida</translation>
    </message>
    <message>
        <source>&quot;%1&quot; doesn&apos;t reach the output.</source>
        <translation>«%1» no llega a la salida.</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Eliminarlo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a light that the scene doesn&apos;t have.</source>
        <translation>«%1» nombra una luz que la escena no tiene.</translation>
    </message>
    <message>
        <source>The graph has no output.</source>
        <translation>El grafo no tiene salida.</translation>
    </message>
    <message>
        <source>Nothing is wired to the output.</source>
        <translation>No hay nada conectado a la salida.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no partner.</source>
        <translation>«%1» no tiene pareja.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no geometry.</source>
        <translation>«%1» no tiene geometría.</translation>
    </message>
    <message>
        <source>So nothing is drawn.</source>
        <translation>Así que no se dibuja nada.</translation>
    </message>
    <message>
        <source>Undo the edit, or change that node.</source>
        <translation>Deshaz el cambio o modifica ese nodo.</translation>
    </message>
    <message>
        <source>Until there is one, the longest run of steps is drawn.</source>
        <translation>Hasta que la haya, se dibuja la serie de pasos más larga.</translation>
    </message>
    <message>
        <source>Wire the last step to an Output node.</source>
        <translation>Conecta el último paso a un nodo Salida.</translation>
    </message>
    <message>
        <source>Only the steps that lead to the output run.</source>
        <translation>Solo se ejecutan los pasos que llevan a la salida.</translation>
    </message>
    <message>
        <source>Wire the last step to it.</source>
        <translation>Conéctale el último paso.</translation>
    </message>
    <message>
        <source>So it draws nothing.</source>
        <translation>Así que no dibuja nada.</translation>
    </message>
    <message>
        <source>Wire a mesh or a group to its geometry input.</source>
        <translation>Conecta una malla o un grupo a su entrada geometry.</translation>
    </message>
    <message>
        <source>Choose the file again, or put it back.</source>
        <translation>Vuelve a elegir el archivo o devuélvelo a su sitio.</translation>
    </message>
    <message>
        <source>So it has no effect.</source>
        <translation>Así que no tiene efecto.</translation>
    </message>
    <message>
        <source>Wire it in, or delete it.</source>
        <translation>Conéctalo o elimínalo.</translation>
    </message>
    <message>
        <source>Without one, GL passes every stencil test and stores nothing, with no error.</source>
        <translation>Sin él, GL supera todas las pruebas de stencil y no guarda nada, sin dar error.</translation>
    </message>
    <message>
        <source>Ask for 8 stencil bits when the window is made.</source>
        <translation>Pide 8 bits de stencil al crear la ventana.</translation>
    </message>
    <message>
        <source>glClear obeys the write masks, so the last frame&apos;s values stay.</source>
        <translation>glClear obedece a las máscaras de escritura, así que quedan los valores del fotograma anterior.</translation>
    </message>
    <message>
        <source>Open the mask before the clear.</source>
        <translation>Abre la máscara antes del borrado.</translation>
    </message>
    <message>
        <source>Clear the stencil before its first use.</source>
        <translation>Borra el stencil antes de su primer uso.</translation>
    </message>
    <message>
        <source>Test for a value that is there, or write the one that is tested for.</source>
        <translation>Prueba un valor que exista, o escribe el que se prueba.</translation>
    </message>
    <message>
        <source>GL runs no stencil op while the test is disabled.</source>
        <translation>GL no ejecuta operaciones de stencil con la prueba desactivada.</translation>
    </message>
    <message>
        <source>Enable the test, with func ALWAYS to write everywhere.</source>
        <translation>Activa la prueba, con func ALWAYS para escribir en todas partes.</translation>
    </message>
    <message>
        <source>GL writes depth only while the depth test is on, and stencil only through an op and the write mask.</source>
        <translation>GL escribe profundidad solo con su prueba activada, y stencil solo mediante una operación y la máscara de escritura.</translation>
    </message>
    <message>
        <source>Let it write something. To write depth everywhere, turn the test on with func ALWAYS.</source>
        <translation>Deja que escriba algo. Para escribir profundidad en todas partes, activa la prueba con func ALWAYS.</translation>
    </message>
    <message>
        <source>Masking alpha doesn&apos;t make it transparent: red, green and blue are still drawn.</source>
        <translation>Enmascarar el alfa no la hace transparente: rojo, verde y azul se siguen dibujando.</translation>
    </message>
    <message>
        <source>Mask all four channels.</source>
        <translation>Enmascara los cuatro canales.</translation>
    </message>
    <message>
        <source>A mirror reverses each triangle&apos;s winding, so GL takes fronts for backs.</source>
        <translation>Un espejo invierte el sentido de giro de cada triángulo, así que GL toma las caras frontales por traseras.</translation>
    </message>
    <message>
        <source>Set the front face to CW for this pass.</source>
        <translation>Pon la cara frontal en CW para esta pasada.</translation>
    </message>
    <message>
        <source>So the reflection is lit from the wrong side.</source>
        <translation>Así que el reflejo se ilumina por el lado equivocado.</translation>
    </message>
    <message>
        <source>Place the lights after the mirroring transform.</source>
        <translation>Coloca las luces después de la transformación especular.</translation>
    </message>
    <message>
        <source>What lies behind the mirror is reflected out in front of it.</source>
        <translation>Lo que está detrás del espejo se refleja hacia delante.</translation>
    </message>
    <message>
        <source>Clip at the mirror&apos;s plane.</source>
        <translation>Recorta en el plano del espejo.</translation>
    </message>
    <message>
        <source>A reflection lies behind its mirror, so the mirror&apos;s own depth hides it.</source>
        <translation>Un reflejo está detrás de su espejo, así que la profundidad del propio espejo lo oculta.</translation>
    </message>
    <message>
        <source>Don&apos;t write depth while marking, or reset the depth under the mark.</source>
        <translation>No escribas profundidad al marcar, o reiníciala bajo la marca.</translation>
    </message>
    <message>
        <source>So each fragment simply replaces what is under it.</source>
        <translation>Así que cada fragmento simplemente reemplaza lo que hay debajo.</translation>
    </message>
    <message>
        <source>Use SRC_ALPHA and ONE_MINUS_SRC_ALPHA, with an alpha below 1.</source>
        <translation>Usa SRC_ALPHA y ONE_MINUS_SRC_ALPHA, con un alfa menor que 1.</translation>
    </message>
    <message>
        <source>Its triangles overlap once flattened, and each one darkens the pixel again.</source>
        <translation>Sus triángulos se solapan una vez aplastados, y cada uno vuelve a oscurecer el píxel.</translation>
    </message>
    <message>
        <source>Test the stencil with EQUAL and change it on passing, so that each pixel is drawn once.</source>
        <translation>Prueba el stencil con EQUAL y cámbialo al pasar, para dibujar cada píxel una vez.</translation>
    </message>
    <message>
        <source>A fragment marks the stencil whatever its alpha, so the whole shape is marked.</source>
        <translation>Un fragmento marca el stencil sea cual sea su alfa, así que se marca toda la forma.</translation>
    </message>
    <message>
        <source>Discard the see-through fragments with an alpha test.</source>
        <translation>Descarta los fragmentos transparentes con una prueba de alfa.</translation>
    </message>
    <message>
        <source>The last version that compiled is drawn instead.</source>
        <translation>En su lugar se dibuja la última versión que compiló.</translation>
    </message>
    <message>
        <source>Mend that line.</source>
        <translation>Corrige esa línea.</translation>
    </message>
    <message>
        <source>It doesn&apos;t shine, and shadows from it fall straight down.</source>
        <translation>No alumbra, y sus sombras caen en vertical.</translation>
    </message>
    <message>
        <source>Add the light in the Scene panel, or name another.</source>
        <translation>Añade la luz en el panel Escena o nombra otra.</translation>
    </message>
    <message>
        <source>A Repeat with no end runs on to the output, and an end with no Repeat does nothing.</source>
        <translation>Un Repetir sin fin sigue hasta la salida, y un fin sin Repetir no hace nada.</translation>
    </message>
    <message>
        <source>Wire a Repeat before the steps and an End Repeat after them.</source>
        <translation>Conecta un Repetir antes de los pasos y un Fin de repetición después.</translation>
    </message>
    <message>
        <source>GL clamps ref to 0..255; it doesn&apos;t wrap it.</source>
        <translation>GL acota ref a 0..255; no le da la vuelta.</translation>
    </message>
    <message>
        <source>Keep ref within 0..255.</source>
        <translation>Mantén ref entre 0 y 255.</translation>
    </message>
    <message>
        <source>The stencil has 8 bits, so the higher ones do nothing.</source>
        <translation>El stencil tiene 8 bits, así que los superiores no hacen nada.</translation>
    </message>
    <message>
        <source>Write the mask in hex, or in binary with 0b in front.</source>
        <translation>Escribe la máscara en hexadecimal, o en binario con 0b delante.</translation>
    </message>
    <message>
        <source>A ray through a hole meets a front with no back, or the reverse, and the count stays wrong.</source>
        <translation>Un rayo que pasa por un agujero encuentra una cara frontal sin trasera, o al revés, y la cuenta queda mal.</translation>
    </message>
    <message>
        <source>Close the mesh, or use one that is closed.</source>
        <translation>Cierra la malla o usa una cerrada.</translation>
    </message>
    <message>
        <source>A function&apos;s name alone is a statement that does nothing.</source>
        <translation>El nombre de una función, solo, es una instrucción que no hace nada.</translation>
    </message>
    <message>
        <source>Add () after it.</source>
        <translation>Añade () detrás.</translation>
    </message>
    <message>
        <source>The ref is an integer, so its fraction is dropped.</source>
        <translation>ref es un entero, así que su parte decimal se pierde.</translation>
    </message>
    <message>
        <source>Use a whole number from 0 to 255.</source>
        <translation>Usa un entero de 0 a 255.</translation>
    </message>
    <message>
        <source>So the colour that is set here, alpha included, is never used.</source>
        <translation>Así que el color que se fija aquí, alfa incluido, nunca se usa.</translation>
    </message>
    <message>
        <source>Take glColor out of the list.</source>
        <translation>Saca glColor de la lista.</translation>
    </message>
    <message>
        <source>GL ignores the call, and says so only through glGetError.</source>
        <translation>GL ignora la llamada, y solo lo dice mediante glGetError.</translation>
    </message>
    <message>
        <source>So its lines are ignored.</source>
        <translation>Así que sus líneas se ignoran.</translation>
    </message>
    <message>
        <source>OpenGL allows that, but WebGL, given a stencil buffer, would refuse the draw.</source>
        <translation>OpenGL lo permite, pero WebGL, con un búfer de stencil, se negaría a dibujar.</translation>
    </message>
    <message>
        <source>For WebGL, give both faces the same ref and masks, or draw them in two passes.</source>
        <translation>Para WebGL, da a ambas caras el mismo ref y las mismas máscaras, o dibújalas en dos pasadas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 is mirrored and culls back faces, with CCW still in front.</source>
        <translation>%1 está reflejada y descarta las caras traseras, con CCW aún como frontal.</translation>
    </message>
    <message>
        <source>%1 is mirrored and treats the faces differently, with CCW still in front.</source>
        <translation>%1 está reflejada y trata las caras de forma distinta, con CCW aún como frontal.</translation>
    </message>
    <message>
        <source>Make CW the front</source>
        <translation>Hacer frontal CW</translation>
    </message>
    <message>
        <source>%1 is mirrored, but its lights are not.</source>
        <translation>%1 está reflejada, pero sus luces no.</translation>
    </message>
    <message>
        <source>Place the lights</source>
        <translation>Colocar las luces</translation>
    </message>
    <message>
        <source>The geometry of %1 crosses the mirror&apos;s plane, and nothing clips it.</source>
        <translation>La geometría de %1 cruza el plano del espejo y nada la recorta.</translation>
    </message>
    <message>
        <source>Clip at the mirror</source>
        <translation>Recortar en el espejo</translation>
    </message>
    <message>
        <source>%1 passes the stencil test, but %2% of it then fails against the depth that %3 wrote.</source>
        <translation>%1 supera la prueba de stencil, pero luego el %2% falla contra la profundidad que escribió %3.</translation>
    </message>
    <message>
        <source>Don&apos;t write the mirror&apos;s depth</source>
        <translation>No escribir la profundidad del espejo</translation>
    </message>
    <message>
        <source>Test %1 %2</source>
        <translation>Probar %1 %2</translation>
    </message>
    <message>
        <source>The mask %1 acts as its low byte, %2.</source>
        <translation>La máscara %1 actúa como su byte bajo, %2.</translation>
    </message>
    <message>
        <source>It looks like binary, which would be %1.</source>
        <translation>Parece binario, que sería %1.</translation>
    </message>
    <message>
        <source>At %1 the stencil can hold only %2, and for those (%3 &amp; %4) %5 (stored &amp; %4) is false.</source>
        <translation>En %1 el stencil solo puede guardar %2, y para esos valores (%3 &amp; %4) %5 (guardado &amp; %4) es falso.</translation>
    </message>
    <message>
        <source>%1 has ops that write the stencil, but the stencil test is off.</source>
        <translation>%1 tiene operaciones que escriben el stencil, pero la prueba de stencil está desactivada.</translation>
    </message>
    <message>
        <source>Enable the test</source>
        <translation>Activar la prueba</translation>
    </message>
    <message>
        <source>%1 can change no buffer.</source>
        <translation>%1 no puede cambiar ningún búfer.</translation>
    </message>
    <message>
        <source>Cull only back faces</source>
        <translation>Descartar solo las traseras</translation>
    </message>
    <message>
        <source>It culls both faces, which is every triangle.</source>
        <translation>Descarta ambas caras, es decir, todos los triángulos.</translation>
    </message>
    <message>
        <source>Cull one face, or none.</source>
        <translation>Descarta una cara, o ninguna.</translation>
    </message>
    <message>
        <source>Test depth with LESS</source>
        <translation>Probar la profundidad con LESS</translation>
    </message>
    <message>
        <source>Its depth func is NEVER, which fails every fragment.</source>
        <translation>Su func de profundidad es NEVER, con la que fallan todos los fragmentos.</translation>
    </message>
    <message>
        <source>Choose a func that can pass.</source>
        <translation>Elige una func que pueda superarse.</translation>
    </message>
    <message>
        <source>Open the stencil mask</source>
        <translation>Abrir la máscara de stencil</translation>
    </message>
    <message>
        <source>Test depth with ALWAYS</source>
        <translation>Probar la profundidad con ALWAYS</translation>
    </message>
    <message>
        <source>The ref %1 acts as %2.</source>
        <translation>El ref %1 actúa como %2.</translation>
    </message>
    <message>
        <source>In %1 the faces differ in their ref or masks.</source>
        <translation>En %1 las caras difieren en su ref o sus máscaras.</translation>
    </message>
    <message>
        <source>%1 marks the stencil with only alpha masked.</source>
        <translation>%1 marca el stencil con solo el alfa enmascarado.</translation>
    </message>
    <message>
        <source>Mask all four</source>
        <translation>Enmascarar los cuatro</translation>
    </message>
    <message>
        <source>%1 counts front faces against back faces, but &quot;%2&quot; is open along %3 edges.</source>
        <translation>%1 cuenta caras frontales contra traseras, pero «%2» está abierta en %3 aristas.</translation>
    </message>
    <message>
        <source>OpenGL 2.1 takes SRC_ALPHA_SATURATE only as a source factor</source>
        <translation>OpenGL 2.1 solo admite SRC_ALPHA_SATURATE como factor de origen</translation>
    </message>
    <message>
        <source>the matrix stack can carry only a chain that starts at the repeat&apos;s own state</source>
        <translation>la pila de matrices solo puede arrastrar una cadena que empiece en el state de la propia repetición</translation>
    </message>
    <message>
        <source>each pass repeats its chain, which takes the listing over the limit of a million lines</source>
        <translation>cada pasada repite su cadena, y el listado supera el límite de un millón de líneas</translation>
    </message>
    <message>
        <source>fixed-function GL runs no shader</source>
        <translation>el GL de función fija no ejecuta shaders</translation>
    </message>
    <message>
        <source>C++ with GLFW, OpenGL 3.3</source>
        <translation>C++ con GLFW, OpenGL 3.3</translation>
    </message>
    <message>
        <source>C++ with Qt, OpenGL 3.3</source>
        <translation>C++ con Qt, OpenGL 3.3</translation>
    </message>
    <message>
        <source>C++ with GLUT, fixed-function OpenGL 2.1</source>
        <translation>C++ con GLUT, OpenGL 2.1 de función fija</translation>
    </message>
    <message>
        <source>A web page, WebGL 2</source>
        <translation>Una página web, WebGL 2</translation>
    </message>
    <message>
        <source>unknown target &quot;%1&quot;; known are %2</source>
        <translation>destino desconocido «%1»; los conocidos son %2</translation>
    </message>
    <message>
        <source>WebGL needs the same ref and masks on both faces, and &quot;%1&quot; can&apos;t be drawn a face at a time, as %2</source>
        <translation>WebGL necesita el mismo ref y las mismas máscaras en ambas caras, y «%1» no puede dibujarse cara por cara, porque %2</translation>
    </message>
    <message>
        <source>WebGL has no glPolygonMode</source>
        <translation>WebGL no tiene glPolygonMode</translation>
    </message>
    <message>
        <source>WebGL refuses CONSTANT_COLOR together with CONSTANT_ALPHA</source>
        <translation>WebGL rechaza CONSTANT_COLOR junto con CONSTANT_ALPHA</translation>
    </message>
    <message>
        <source>WebGL refuses a depth range with near beyond far, which a driven range may come to</source>
        <translation>WebGL rechaza un rango de profundidad con near más allá de far, y uno controlado por cables puede llegar a eso</translation>
    </message>
    <message>
        <source>WebGL refuses a depth range with near beyond far</source>
        <translation>WebGL rechaza un rango de profundidad con near más allá de far</translation>
    </message>
    <message>
        <source>it writes colour, which depends on the order of its triangles</source>
        <translation>escribe color, que depende del orden de sus triángulos</translation>
    </message>
    <message>
        <source>it writes depth, which depends on the order of its triangles</source>
        <translation>escribe profundidad, que depende del orden de sus triángulos</translation>
    </message>
    <message>
        <source>wires drive its stencil or culling state</source>
        <translation>hay cables que controlan su estado de stencil o de descarte</translation>
    </message>
    <message>
        <source>the stencil would depend on which face comes first</source>
        <translation>el stencil dependería de qué cara va primero</translation>
    </message>
    <message>
        <source>the frame goes over the limit of 100,000 draws</source>
        <translation>el fotograma supera el límite de 100 000 dibujos</translation>
    </message>
    <message>
        <source>the frame goes over the limit of 250,000 steps and rounds</source>
        <translation>el fotograma supera el límite de 250 000 pasos y vueltas</translation>
    </message>
    <message>
        <source>the frame goes over the limit of 2 million transforms and formulas</source>
        <translation>el fotograma supera el límite de 2 millones de transformaciones y fórmulas</translation>
    </message>
    <message>
        <source>node &quot;%1&quot;: %2</source>
        <translation>nodo «%1»: %2</translation>
    </message>
    <message>
        <source>a chain can have no more than 6 clip planes</source>
        <translation>una cadena no puede tener más de 6 planos de recorte</translation>
    </message>
    <message>
        <source>repeats nest deeper than the limit of 16</source>
        <translation>las repeticiones se anidan más allá del límite de 16</translation>
    </message>
    <message>
        <source>it uses the index or state of the repeat &quot;%1&quot;, but is not one of that repeat&apos;s steps</source>
        <translation>usa el index o el state de la repetición «%1», pero no es uno de sus pasos</translation>
    </message>
    <message>
        <source>a shadow volume can&apos;t cast a shadow volume</source>
        <translation>un volumen de sombra no puede proyectar un volumen de sombra</translation>
    </message>
    <message>
        <source>geometry that is fixed to the screen can&apos;t cast a shadow</source>
        <translation>la geometría fija a la pantalla no puede proyectar sombra</translation>
    </message>
    <message>
        <source>it has more than the limit of 5 million triangles</source>
        <translation>supera el límite de 5 millones de triángulos</translation>
    </message>
    <message>
        <source>it has no triangles</source>
        <translation>no tiene triángulos</translation>
    </message>
    <message>
        <source>a vertex&apos;s position is not a number</source>
        <translation>la posición de un vértice no es un número</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>no existe ese archivo</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>its header has no end_header line</source>
        <translation>su cabecera no tiene la línea end_header</translation>
    </message>
    <message>
        <source>%1: can&apos;t read the model: %2</source>
        <translation>%1: no se puede leer el modelo: %2</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available. Install a graphics driver, or Mesa&apos;s software renderer (libegl1 and libgl1-mesa-dri on Debian).</source>
        <translation>OpenGL 3.3 no está disponible. Instala un controlador gráfico o el renderizador por software de Mesa (libegl1 y libgl1-mesa-dri en Debian).</translation>
    </message>
    <message>
        <source>%1: an image&apos;s name must end in .png, .ppm or .pgm</source>
        <translation>%1: el nombre de una imagen debe acabar en .png, .ppm o .pgm</translation>
    </message>
    <message>
        <source>%1: can&apos;t encode the image</source>
        <translation>%1: no se puede codificar la imagen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be locked, but the starter has no such node</source>
        <translation>hay que bloquear «%1», pero el archivo inicial no tiene ese nodo</translation>
    </message>
    <message>
        <source>the starter already gets full marks, so it would give the solution away</source>
        <translation>el archivo inicial ya obtiene la nota máxima, así que revelaría la solución</translation>
    </message>
    <message>
        <source>grading was stopped, or %1 didn&apos;t start</source>
        <translation>la calificación se detuvo, o %1 no arrancó</translation>
    </message>
    <message>
        <source>it was still drawing after %1 seconds, as with an endless shader</source>
        <translation>seguía dibujando tras %1 segundos, como con un shader sin fin</translation>
    </message>
    <message>
        <source>the renderer crashed on it</source>
        <translation>el renderizador se cayó con ella</translation>
    </message>
    <message>
        <source>grading was stopped</source>
        <translation>la calificación se detuvo</translation>
    </message>
    <message>
        <source>this is a student&apos;s copy, which holds no solution; name the teacher&apos;s file</source>
        <translation>es una copia de estudiante, que no contiene solución; indica el archivo del docente</translation>
    </message>
    <message>
        <source>the solution draws nothing</source>
        <translation>la solución no dibuja nada</translation>
    </message>
    <message>
        <source>the task names the pass &quot;%1&quot;, which the solution lacks</source>
        <translation>la tarea nombra la pasada «%1», que la solución no tiene</translation>
    </message>
    <message>
        <source>the solution doesn&apos;t get full marks by its own rules. %1</source>
        <translation>la solución no obtiene la nota máxima según sus propias reglas. %1</translation>
    </message>
    <message>
        <source>Could not be marked</source>
        <translation>No se pudo calificar</translation>
    </message>
    <message>
        <source>No mistake</source>
        <translation>Sin errores</translation>
    </message>
    <message>
        <source>Not marked: %1</source>
        <translation>Sin calificar: %1</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Criterio</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Obtenido</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Marks: %1</source>
        <translation>Notas: %1</translation>
    </message>
    <message>
        <source>Submissions: %1. Mean score: %2.</source>
        <translation>Entregas: %1. Nota media: %2.</translation>
    </message>
    <message>
        <source>The class by mistake</source>
        <translation>La clase por errores</translation>
    </message>
    <message>
        <source>Goal pictures</source>
        <translation>Imágenes objetivo</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Red pixels differ from the goal.</source>
        <translation>Los píxeles rojos difieren del objetivo.</translation>
    </message>
    <message>
        <source>the folder has no .frisket file</source>
        <translation>la carpeta no tiene ningún archivo .frisket</translation>
    </message>
    <message>
        <source>the folder has no .frisket file, only %1</source>
        <translation>la carpeta no tiene ningún archivo .frisket, solo %1</translation>
    </message>
    <message>
        <source>it is a link or a device, which could lead outside the folder</source>
        <translation>es un enlace o un dispositivo, que podría llevar fuera de la carpeta</translation>
    </message>
    <message>
        <source>%1: there is no such folder</source>
        <translation>%1: no existe esa carpeta</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the assignment&apos;s scene, so it is left out.</source>
        <translation>«%1» no está en la escena de la tarea, así que se omite.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of a type that is not permitted, so it is left out.</source>
        <translation>«%1» es de un tipo no permitido, así que se omite.</translation>
    </message>
    <message>
        <source>subgraphs expand beyond the limit of 200,000 nodes</source>
        <translation>los subgrafos se expanden más allá del límite de 200 000 nodos</translation>
    </message>
    <message>
        <source>it reads the repeat &quot;%1&quot;, which is outside it. Hand that in through an Input node</source>
        <translation>lee la repetición «%1», que está fuera de él. Pásala mediante un nodo Entrada</translation>
    </message>
    <message>
        <source>the eye and the target are the same point</source>
        <translation>eye y target son el mismo punto</translation>
    </message>
    <message>
        <source>fov must lie between 0 and 180 degrees</source>
        <translation>fov debe estar entre 0 y 180 grados</translation>
    </message>
    <message>
        <source>near must be above 0, and far above near</source>
        <translation>near debe ser mayor que 0, y far mayor que near</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>línea %1, columna %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>«%1» aparece dos veces</translation>
    </message>
    <message>
        <source>%1. The file must be JSON saved as UTF-8, with straight quotes, and without comments or trailing commas</source>
        <translation>%1. El archivo debe ser JSON guardado en UTF-8, con comillas rectas y sin comentarios ni comas finales</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>expected a JSON object, found a list</source>
        <translation>se esperaba un objeto JSON y hay una lista</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>se esperaba %1 y hay %2</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; known are %2</source>
        <translation>clave desconocida «%1»; las conocidas son %2</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a number within ±%1</source>
        <translation>un número dentro de ±%1</translation>
    </message>
    <message>
        <source>a whole number, such as 255, &quot;0xFF&quot; or &quot;0b101&quot;</source>
        <translation>un entero, como 255, &quot;0xFF&quot; o &quot;0b101&quot;</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>una lista de %1 números</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>node &quot;%1&quot;</source>
        <translation>nodo «%1»</translation>
    </message>
    <message>
        <source>not a Frisket graph: it lacks the format number, &quot;frisket&quot;: 1</source>
        <translation>no es un grafo de Frisket: le falta el número de formato, &quot;frisket&quot;: 1</translation>
    </message>
    <message>
        <source>the file has format %1, which is newer than this Frisket&apos;s format %2</source>
        <translation>el archivo tiene el formato %1, más nuevo que el formato %2 de este Frisket</translation>
    </message>
    <message>
        <source>a format number from 1</source>
        <translation>un número de formato desde 1</translation>
    </message>
    <message>
        <source>more than the limit of %1 lights</source>
        <translation>más del límite de %1 luces</translation>
    </message>
    <message>
        <source>8 or 0</source>
        <translation>8 o 0</translation>
    </message>
    <message>
        <source>unknown type &quot;%1&quot;; known are %2</source>
        <translation>tipo desconocido «%1»; los conocidos son %2</translation>
    </message>
    <message>
        <source>unknown parameter &quot;%1&quot;; a %2 node has %3</source>
        <translation>parámetro desconocido «%1»; un nodo %2 tiene %3</translation>
    </message>
    <message>
        <source>the id is empty</source>
        <translation>el id está vacío</translation>
    </message>
    <message>
        <source>numbers within ±%1</source>
        <translation>números dentro de ±%1</translation>
    </message>
    <message>
        <source>line numbers from 1</source>
        <translation>números de línea desde 1</translation>
    </message>
    <message>
        <source>%1 nodes are more than the limit of 50,000 nodes</source>
        <translation>%1 nodos superan el límite de 50 000</translation>
    </message>
    <message>
        <source>this id is repeated; each node needs its own</source>
        <translation>este id está repetido; cada nodo necesita el suyo</translation>
    </message>
    <message>
        <source>a graph has one output, and &quot;%1&quot; is it</source>
        <translation>un grafo tiene una sola salida, y es «%1»</translation>
    </message>
    <message>
        <source>no subgraph has the id &quot;%1&quot;</source>
        <translation>ningún subgrafo tiene el id «%1»</translation>
    </message>
    <message>
        <source>input &quot;%1&quot; takes one wire</source>
        <translation>la entrada «%1» admite un solo cable</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Marcar %1</translation>
    </message>
    <message>
        <source>Draw and mark %1</source>
        <translation>Dibujar y marcar %1</translation>
    </message>
    <message>
        <source>Inside mark %1</source>
        <translation>Dentro de la marca %1</translation>
    </message>
    <message>
        <source>Outside mark %1</source>
        <translation>Fuera de la marca %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can&apos;t go into a subgraph.</source>
        <translation>«%1» no puede ir en un subgrafo.</translation>
    </message>
    <message>
        <source>A subgraph has one result, but the rest of the graph uses %1 of these nodes&apos; outputs.</source>
        <translation>Un subgrafo tiene un solo resultado, pero el resto del grafo usa %1 salidas de estos nodos.</translation>
    </message>
    <message>
        <source>a number from 0</source>
        <translation>un número desde 0</translation>
    </message>
    <message>
        <source>a node type</source>
        <translation>un tipo de nodo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is locked in this assignment.</source>
        <translation>«%1» está bloqueado en esta tarea.</translation>
    </message>
    <message>
        <source>This assignment doesn&apos;t permit %1 nodes.</source>
        <translation>Esta tarea no permite nodos %1.</translation>
    </message>
    <message>
        <source>the wires form a cycle: %1</source>
        <translation>los cables forman un ciclo: %1</translation>
    </message>
    <message>
        <source>order</source>
        <translation>orden</translation>
    </message>
    <message>
        <source>geometry</source>
        <translation>geometría</translation>
    </message>
    <message>
        <source>state</source>
        <translation>estado</translation>
    </message>
    <message>
        <source>a vector</source>
        <translation>un vector</translation>
    </message>
    <message>
        <source>Input nodes</source>
        <translation>nodos Entrada</translation>
    </message>
    <message>
        <source>a %1 node has no input &quot;%2&quot;</source>
        <translation>un nodo %1 no tiene la entrada «%2»</translation>
    </message>
    <message>
        <source>input &quot;%1&quot; is wired to &quot;%2&quot;, and no node has that id</source>
        <translation>la entrada «%1» está conectada a «%2», y ningún nodo tiene ese id</translation>
    </message>
    <message>
        <source>input &quot;%1&quot; is wired to &quot;%2&quot;, which has no such output</source>
        <translation>la entrada «%1» está conectada a «%2», que no tiene esa salida</translation>
    </message>
    <message>
        <source>input &quot;%1&quot; takes %2, but &quot;%3&quot; gives %4</source>
        <translation>la entrada «%1» admite %2, pero «%3» da %4</translation>
    </message>
    <message>
        <source>that would make a cycle, as &quot;%1&quot; depends on &quot;%2&quot;</source>
        <translation>eso crearía un ciclo, pues «%1» depende de «%2»</translation>
    </message>
    <message>
        <source>%1: the graph would be over the limit of %2 MiB, and not open again</source>
        <translation>%1: el grafo superaría el límite de %2 MiB y no volvería a abrirse</translation>
    </message>
    <message>
        <source>The window&apos;s set-up is not in this paste, so 8 stencil bits are assumed.</source>
        <translation>La creación de la ventana no está en este texto, así que se suponen 8 bits de stencil.</translation>
    </message>
    <message>
        <source>This plane&apos;s equation is not in this paste, so (0, -1, 0, 0) is assumed.</source>
        <translation>La ecuación de este plano no está en este texto, así que se supone (0, -1, 0, 0).</translation>
    </message>
    <message>
        <source>The set-up is not in this paste, so the depth test is assumed to be on.</source>
        <translation>La inicialización no está en este texto, así que se supone activada la prueba de profundidad.</translation>
    </message>
    <message>
        <source>The clear that starts the frame is not in this paste, so one is assumed.</source>
        <translation>El borrado que inicia el fotograma no está en este texto, así que se supone uno.</translation>
    </message>
    <message>
        <source>glEnable(GL_STENCIL_TEST) is never called, so this test is off.</source>
        <translation>Nunca se llama a glEnable(GL_STENCIL_TEST), así que esta prueba está desactivada.</translation>
    </message>
    <message>
        <source>glEnable(GL_STENCIL_TEST) is not in this paste, so this test is left off.</source>
        <translation>glEnable(GL_STENCIL_TEST) no está en este texto, así que esta prueba queda desactivada.</translation>
    </message>
    <message>
        <source>Call it</source>
        <translation>Llamarla</translation>
    </message>
    <message>
        <source>The display list that is drawn next sets its own colour, on line %1.</source>
        <translation>La lista de visualización que se dibuja a continuación fija su propio color, en la línea %1.</translation>
    </message>
    <message>
        <source>Use the caller&apos;s colour</source>
        <translation>Usar el color de quien llama</translation>
    </message>
    <message>
        <source>the listing is larger than the limit of %1 MiB</source>
        <translation>el listado supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>%1 is never called.</source>
        <translation>Nunca se llama a %1.</translation>
    </message>
    <message>
        <source>%1 is not in this paste.</source>
        <translation>%1 no está en este texto.</translation>
    </message>
    <message>
        <source>Line %1 leaves it so for the next frame.</source>
        <translation>La línea %1 la deja así para el fotograma siguiente.</translation>
    </message>
    <message>
        <source>Line %1 closes it.</source>
        <translation>La línea %1 la cierra.</translation>
    </message>
    <message>
        <source>With the missing call made:</source>
        <translation>Una vez hecha la llamada que falta:</translation>
    </message>
    <message>
        <source>%1: this is a folder; name a source file in it</source>
        <translation>%1: es una carpeta; indica un archivo de código de su interior</translation>
    </message>
    <message>
        <source>Calls nest deeper here than the limit of %1, so this one is left out.</source>
        <translation>Aquí las llamadas se anidan más allá del límite de %1, así que esta se omite.</translation>
    </message>
    <message>
        <source>%1 is not in this paste. It is taken to place the lights.</source>
        <translation>%1 no está en este texto. Se supone que coloca las luces.</translation>
    </message>
    <message>
        <source>%1 is not in this paste, and its name doesn&apos;t say what it does.</source>
        <translation>%1 no está en este texto, y su nombre no dice qué hace.</translation>
    </message>
    <message>
        <source>The paste doesn&apos;t decide this test. It is taken as true.</source>
        <translation>El texto no decide esta condición. Se toma como verdadera.</translation>
    </message>
    <message>
        <source>This test is true here, by the values in the paste.</source>
        <translation>Esta condición es verdadera aquí, según los valores del texto.</translation>
    </message>
    <message>
        <source>This test is false here, by the values in the paste.</source>
        <translation>Esta condición es falsa aquí, según los valores del texto.</translation>
    </message>
    <message>
        <source>the listing goes over the limit of 3 million operations</source>
        <translation>el listado supera el límite de 3 millones de operaciones</translation>
    </message>
    <message>
        <source>calls and blocks together nest deeper than the limit of %1</source>
        <translation>llamadas y bloques juntos se anidan más allá del límite de %1</translation>
    </message>
    <message>
        <source>%1 has no parentheses, so it is not called.</source>
        <translation>%1 no tiene paréntesis, así que no se llama.</translation>
    </message>
    <message>
        <source>The paste doesn&apos;t decide this test. It is taken as false.</source>
        <translation>El texto no decide esta condición. Se toma como falsa.</translation>
    </message>
    <message>
        <source>No case of this switch is taken.</source>
        <translation>No se toma ningún caso de este switch.</translation>
    </message>
    <message>
        <source>The case on line %1 is taken, by the values in the paste.</source>
        <translation>Se toma el caso de la línea %1, según los valores del texto.</translation>
    </message>
    <message>
        <source>The paste doesn&apos;t decide this switch. Its first case is taken.</source>
        <translation>El texto no decide este switch. Se toma su primer caso.</translation>
    </message>
    <message>
        <source>this loop goes over the limit of 10,000 rounds</source>
        <translation>este bucle supera el límite de 10 000 vueltas</translation>
    </message>
    <message>
        <source>The paste doesn&apos;t say how often this loop runs. It is taken to run once.</source>
        <translation>El texto no dice cuántas veces se repite este bucle. Se supone que una.</translation>
    </message>
    <message>
        <source>The value of %1 is not in this paste, so a usual one stands in.</source>
        <translation>El valor de %1 no está en este texto, así que se usa uno habitual.</translation>
    </message>
    <message>
        <source>This angle is read as degrees, as it is too large for radians.</source>
        <translation>Este ángulo se lee en grados, pues es demasiado grande para radianes.</translation>
    </message>
    <message>
        <source>These numbers make no view that a graph can hold.</source>
        <translation>Estos números no dan ninguna vista que un grafo pueda contener.</translation>
    </message>
    <message>
        <source>A graph has nothing that stands for %1.</source>
        <translation>Un grafo no tiene nada que represente %1.</translation>
    </message>
    <message>
        <source>it comes between glBegin and glEnd</source>
        <translation>está entre glBegin y glEnd</translation>
    </message>
    <message>
        <source>%1 gives GL_%2, as %3.</source>
        <translation>%1 da GL_%2, porque %3.</translation>
    </message>
    <message>
        <source>%1 has the wrong number of arguments.</source>
        <translation>%1 tiene un número incorrecto de argumentos.</translation>
    </message>
    <message>
        <source>The value of %1 is not in this paste, so %2 gets (%3).</source>
        <translation>El valor de %1 no está en este texto, así que %2 recibe (%3).</translation>
    </message>
    <message>
        <source>the frame goes over the limit of 5,000 draws</source>
        <translation>el fotograma supera el límite de 5000 dibujos</translation>
    </message>
    <message>
        <source>This transform is still in force when the frame ends, and no glLoadIdentity or glPopMatrix in this paste undoes it. Each frame is taken to start with the first one&apos;s matrices.</source>
        <translation>Esta transformación sigue vigente al acabar el fotograma, y ningún glLoadIdentity o glPopMatrix de este texto la deshace. Se supone que cada fotograma empieza con las matrices del primero.</translation>
    </message>
    <message>
        <source>glBegin and glEnd don&apos;t pair up</source>
        <translation>glBegin y glEnd no están emparejados</translation>
    </message>
    <message>
        <source>A graph has no vertex at infinity.</source>
        <translation>Un grafo no tiene vértices en el infinito.</translation>
    </message>
    <message>
        <source>the frame goes over the limit of 200,000 vertices</source>
        <translation>el fotograma supera el límite de 200 000 vértices</translation>
    </message>
    <message>
        <source>it takes only the names that end in _BUFFER_BIT</source>
        <translation>solo admite los nombres que acaban en _BUFFER_BIT</translation>
    </message>
    <message>
        <source>This function is not in this paste. The display list %1 on line %2, which nothing calls, is drawn for it.</source>
        <translation>Esta función no está en este texto. En su lugar se dibuja la lista de visualización %1 de la línea %2, a la que nada llama.</translation>
    </message>
    <message>
        <source>A %1 of about the same size stands in for %2.</source>
        <translation>Una forma %1 de tamaño parecido sustituye a %2.</translation>
    </message>
    <message>
        <source>glNewList and glEndList don&apos;t pair up</source>
        <translation>glNewList y glEndList no están emparejados</translation>
    </message>
    <message>
        <source>display lists call each other deeper than the limit of %1</source>
        <translation>las listas de visualización se llaman entre sí más allá del límite de %1</translation>
    </message>
    <message>
        <source>the stack is full</source>
        <translation>la pila está llena</translation>
    </message>
    <message>
        <source>no push in this paste comes before it</source>
        <translation>ningún push de este texto lo precede</translation>
    </message>
    <message>
        <source>A graph has the planes 0 to 5.</source>
        <translation>Un grafo tiene los planos 0 a 5.</translation>
    </message>
    <message>
        <source>A graph has the lights 0 to 7.</source>
        <translation>Un grafo tiene las luces 0 a 7.</translation>
    </message>
    <message>
        <source>A graph&apos;s lights have no spot and no attenuation.</source>
        <translation>Las luces de un grafo no tienen foco ni atenuación.</translation>
    </message>
    <message>
        <source>In a graph the colour is the ambient and diffuse material.</source>
        <translation>En un grafo el color es el material ambiental y difuso.</translation>
    </message>
    <message>
        <source>The matrix for %1 is not in this paste, so a usual one stands in.</source>
        <translation>La matriz de %1 no está en este texto, así que se usa una habitual.</translation>
    </message>
    <message>
        <source>The value of %1 is not in this paste, so the call is left out.</source>
        <translation>El valor de %1 no está en este texto, así que la llamada se omite.</translation>
    </message>
    <message>
        <source>%1 is none of %2</source>
        <translation>%1 no es ninguno de %2</translation>
    </message>
    <message>
        <source>The ref %1 becomes %2.</source>
        <translation>El ref %1 se convierte en %2.</translation>
    </message>
    <message>
        <source>A graph has one polygon mode for both faces.</source>
        <translation>Un grafo tiene un solo modo de polígono para ambas caras.</translation>
    </message>
    <message>
        <source>a size is negative</source>
        <translation>un tamaño es negativo</translation>
    </message>
    <message>
        <source>%1 is nothing that can be switched</source>
        <translation>%1 no es algo que pueda activarse</translation>
    </message>
    <message>
        <source>8, if a stencil buffer was asked for, and otherwise 0</source>
        <translation>8, si se pidió un búfer de stencil, y si no 0</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 vale %2.</translation>
    </message>
    <message>
        <source>This part of the #if is read.</source>
        <translation>Esta parte del #if se lee.</translation>
    </message>
    <message>
        <source>This part of the #if is left out.</source>
        <translation>Esta parte del #if se omite.</translation>
    </message>
    <message>
        <source>macros take the listing over the limit of 2 million words and signs</source>
        <translation>las macros llevan el listado más allá del límite de 2 millones de palabras y signos</translation>
    </message>
    <message>
        <source>macros nest deeper than the limit of %1</source>
        <translation>las macros se anidan más allá del límite de %1</translation>
    </message>
    <message>
        <source>too much of the text is unfinished code</source>
        <translation>demasiado texto es código sin terminar</translation>
    </message>
    <message>
        <source>This has a GL call, but can&apos;t be read as a statement.</source>
        <translation>Esto tiene una llamada GL, pero no puede leerse como instrucción.</translation>
    </message>
    <message>
        <source>the code nests deeper than the limit of %1</source>
        <translation>el código se anida más allá del límite de %1</translation>
    </message>
    <message>
        <source>Nothing in the set-up or the frame calls %1.</source>
        <translation>Nada en la inicialización ni en el fotograma llama a %1.</translation>
    </message>
    <message>
        <source>this function</source>
        <translation>esta función</translation>
    </message>
    <message>
        <source>The paste draws nothing, so one pass draws sample objects with the state that it leaves.</source>
        <translation>El texto no dibuja nada, así que una pasada dibuja objetos de muestra con el estado que deja.</translation>
    </message>
    <message>
        <source>no OpenGL call could be read. %1</source>
        <translation>no se pudo leer ninguna llamada OpenGL. %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>a quad over the screen</source>
        <translation>un rectángulo sobre la pantalla</translation>
    </message>
    <message>
        <source>a flat square</source>
        <translation>un cuadrado plano</translation>
    </message>
    <message>
        <source>a %1</source>
        <translation>una forma %1</translation>
    </message>
    <message>
        <source>sample objects</source>
        <translation>objetos de muestra</translation>
    </message>
    <message>
        <source>What this draws is not read from the paste, so the graph has %1 for it.</source>
        <translation>Lo que esto dibuja no se lee del texto, así que el grafo tiene %1 en su lugar.</translation>
    </message>
    <message>
        <source>The camera is not in this paste, so a usual one stands in.</source>
        <translation>La cámara no está en este texto, así que se usa una habitual.</translation>
    </message>
    <message>
        <source>the listing goes over the limit of 2 million words and signs</source>
        <translation>el listado supera el límite de 2 millones de palabras y signos</translation>
    </message>
    <message>
        <source>verifying needs %1, and there is no %2 on PATH</source>
        <translation>verificar necesita %1, y no hay %2 en PATH</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ni </translation>
    </message>
    <message>
        <source>%1 was stopped before it finished</source>
        <translation>%1 se detuvo antes de terminar</translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation>%1 falló:
%2</translation>
    </message>
    <message>
        <source>a C++ compiler</source>
        <translation>un compilador de C++</translation>
    </message>
    <message>
        <source>a display, or Xvfb</source>
        <translation>una pantalla, o Xvfb</translation>
    </message>
    <message>
        <source>the page failed: %1</source>
        <translation>la página falló: %1</translation>
    </message>
    <message>
        <source>%1 matches at time %2: stencil equal on %3 of the pixels, colour within %4/255 on %5; %6 must have both</source>
        <translation>%1 coincide en el instante %2: stencil igual en el %3 de los píxeles, color dentro de %4/255 en el %5; el %6 debe cumplir ambos</translation>
    </message>
    <message>
        <source>%1 differs at time %2: stencil equal on %3 of the pixels, colour within %4/255 on %5; %6 must have both</source>
        <translation>%1 difiere en el instante %2: stencil igual en el %3 de los píxeles, color dentro de %4/255 en el %5; el %6 debe cumplir ambos</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Compilando…</translation>
    </message>
    <message>
        <source>Running at time %1…</source>
        <translation>Ejecutando en el instante %1…</translation>
    </message>
    <message>
        <source>Can&apos;t set the camera so: %1.</source>
        <translation>No se puede poner así la cámara: %1.</translation>
    </message>
    <message>
        <source>line %1: expected %2 numbers</source>
        <translation>línea %1: se esperaban %2 números</translation>
    </message>
    <message>
        <source>a triangle names vertex %1, and there are %2, counted from 0</source>
        <translation>un triángulo nombra el vértice %1, y hay %2, contados desde 0</translation>
    </message>
    <message>
        <source>%1: can&apos;t read the image: %2</source>
        <translation>%1: no se puede leer la imagen: %2</translation>
    </message>
    <message>
        <source>%1: larger than the limit of 8,192 pixels a side</source>
        <translation>%1: supera el límite de 8192 píxeles por lado</translation>
    </message>
    <message>
        <source>Nothing in this paste writes the stencil.</source>
        <translation>Nada en este texto escribe el stencil.</translation>
    </message>
    <message>
        <source>The set-up marks the stencil once. The graph does it before each frame.</source>
        <translation>La inicialización marca el stencil una vez. El grafo lo hace antes de cada fotograma.</translation>
    </message>
    <message>
        <source>The paste draws nothing, so one pass draws sample objects just before the stencil test is switched off.</source>
        <translation>El texto no dibuja nada, así que una pasada dibuja objetos de muestra justo antes de desactivar la prueba de stencil.</translation>
    </message>
    <message>
        <source>So the mark confines nothing.</source>
        <translation>Así que la marca no limita nada.</translation>
    </message>
    <message>
        <source>Give a later pass a Stencil Func that compares, such as EQUAL.</source>
        <translation>Da a una pasada posterior una Func. de stencil que compare, como EQUAL.</translation>
    </message>
    <message>
        <source>%1 only marks the stencil, and no pass tests it.</source>
        <translation>%1 solo marca el stencil, y ninguna pasada lo comprueba.</translation>
    </message>
    <message>
        <source>a size is 0</source>
        <translation>un tamaño es 0</translation>
    </message>
    <message>
        <source>Line and Point Size</source>
        <translation>Tamaño de línea y punto</translation>
    </message>
    <message>
        <source>In pixels (glLineWidth).</source>
        <translation>En píxeles (glLineWidth).</translation>
    </message>
    <message>
        <source>In pixels (glPointSize).</source>
        <translation>En píxeles (glPointSize).</translation>
    </message>
    <message>
        <source>lines %1, points %2</source>
        <translation>líneas %1, puntos %2</translation>
    </message>
    <message>
        <source>can&apos;t write to standard output: %1</source>
        <translation>no se puede escribir en la salida estándar: %1</translation>
    </message>
    <message>
        <source>A framebuffer in the window&apos;s place: ID, ID.color1 or ID.depth.</source>
        <translation>Un framebuffer en lugar de la ventana: ID, ID.color1 o ID.depth.</translation>
    </message>
    <message>
        <source>--framebuffer: no step of the graph uses a framebuffer</source>
        <translation>--framebuffer: ningún paso del grafo usa un framebuffer</translation>
    </message>
    <message>
        <source>--framebuffer: no step uses &quot;%1&quot;; known are %2</source>
        <translation>--framebuffer: ningún paso usa «%1»; se conocen %2</translation>
    </message>
    <message>
        <source>Draw a sequence, and explain its last frame.</source>
        <translation>Dibuja una secuencia y explica su último fotograma.</translation>
    </message>
    <message>
        <source>That is a whole shader, so the Shader node is now a Program. Undo brings it back.</source>
        <translation>Es un shader completo, así que el nodo Shader es ahora un Programa. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Paste GLSL</source>
        <translation>Pegar GLSL</translation>
    </message>
    <message>
        <source>%1 holds several stages, so they are copied and not linked.</source>
        <translation>%1 contiene varias etapas, así que se copian y no se vinculan.</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>un valor</translation>
    </message>
    <message>
        <source>as in the GLSL</source>
        <translation>como en el GLSL</translation>
    </message>
    <message>
        <source>the mesh&apos;s texture</source>
        <translation>la textura de la malla</translation>
    </message>
    <message>
        <source>a port to wire</source>
        <translation>un puerto para conectar</translation>
    </message>
    <message>
        <source>&quot;%1&quot; links a file, which isn&apos;t handed in. Paste its text into the node.</source>
        <translation>«%1» enlaza un archivo, que no se entrega. Pega su texto en el nodo.</translation>
    </message>
    <message>
        <source>expected %1 lines</source>
        <translation>se esperaban %1 líneas</translation>
    </message>
    <message>
        <source>Such as: %1</source>
        <translation>Por ejemplo: %1</translation>
    </message>
    <message>
        <source>line %1: expected a name, = and %2</source>
        <translation>línea %1: se esperaba un nombre, = y %2</translation>
    </message>
    <message>
        <source>depth is then %1</source>
        <translation>la profundidad queda en %1</translation>
    </message>
    <message>
        <source>(the stored value is left from the last frame)</source>
        <translation>(el valor guardado queda del fotograma anterior)</translation>
    </message>
    <message>
        <source>it has %1 to read, but no read could be followed</source>
        <translation>tiene %1 para leer, pero no se pudo seguir ninguna lectura</translation>
    </message>
    <message>
        <source>it reads outside %1</source>
        <translation>lee fuera de %1</translation>
    </message>
    <message>
        <source>it reads %1 at %2</source>
        <translation>lee %1 en %2</translation>
    </message>
    <message>
        <source>it reads %1 %2 times, the middle one at %3</source>
        <translation>lee %1 %2 veces, la central en %3</translation>
    </message>
    <message>
        <source>there is no depth buffer to clear</source>
        <translation>no hay búfer de profundidad que borrar</translation>
    </message>
    <message>
        <source>it covers %1 of %2 samples</source>
        <translation>cubre %1 de %2 muestras</translation>
    </message>
    <message>
        <source>the stencil test, %1 %2, passes for %3</source>
        <translation>la prueba de stencil, %1 %2, pasa en %3</translation>
    </message>
    <message>
        <source>the depth test, %1, passes for %2</source>
        <translation>la prueba de profundidad, %1, pasa en %2</translation>
    </message>
    <message>
        <source>in the sample that GL resolves to</source>
        <translation>en la muestra a la que GL resuelve</translation>
    </message>
    <message>
        <source>there is no depth buffer, so the depth test passes</source>
        <translation>no hay búfer de profundidad, así que la prueba de profundidad pasa</translation>
    </message>
    <message>
        <source>its alpha is %1, which doesn&apos;t keep it from marking</source>
        <translation>su alfa es %1, lo que no le impide marcar</translation>
    </message>
    <message>
        <source>there is no colour buffer</source>
        <translation>no hay búfer de color</translation>
    </message>
    <message>
        <source>its colour goes to %1</source>
        <translation>su color va a %1</translation>
    </message>
    <message>
        <source>to be stored as sRGB</source>
        <translation>que se guardará como sRGB</translation>
    </message>
    <message>
        <source>No step replaces this pixel&apos;s colour, so the last frame&apos;s shows.</source>
        <translation>Ningún paso reemplaza el color de este píxel, así que se ve el del fotograma anterior.</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>la ventana</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>copiado</translation>
    </message>
    <message>
        <source>This driver can&apos;t read each sample&apos;s stencil, so one sample stands for all.</source>
        <translation>Este controlador no puede leer el stencil de cada muestra, así que una muestra representa a todas.</translation>
    </message>
    <message>
        <source>The samples&apos; stencil values: %1.</source>
        <translation>Valores de stencil de las muestras: %1.</translation>
    </message>
    <message>
        <source>a Draw Into can&apos;t be carried from round to round. Use a Ping-Pong</source>
        <translation>un Dibujar en no puede pasar de una ronda a otra. Usa un Ping-pong</translation>
    </message>
    <message>
        <source>subgraphs nest deeper than the limit of 100</source>
        <translation>los subgrafos se anidan más allá del límite de 100</translation>
    </message>
    <message>
        <source>lines and points can&apos;t cast a shadow</source>
        <translation>las líneas y los puntos no pueden proyectar sombra</translation>
    </message>
    <message>
        <source>Use DEPTH24_STENCIL8</source>
        <translation>Usar DEPTH24_STENCIL8</translation>
    </message>
    <message>
        <source>%1 is scissored, so outside its box the last frame&apos;s %2 stays.</source>
        <translation>%1 tiene tijera, así que fuera de su caja queda del fotograma anterior: %2.</translation>
    </message>
    <message>
        <source>Switch the scissor off</source>
        <translation>Desactivar la tijera</translation>
    </message>
    <message>
        <source>Clear the colour</source>
        <translation>Borrar el color</translation>
    </message>
    <message>
        <source>Clear the depth</source>
        <translation>Borrar la profundidad</translation>
    </message>
    <message>
        <source>%1 draws over the last frame&apos;s %2, which nothing clears.</source>
        <translation>%1 dibuja sobre lo que dejó el fotograma anterior y nada borra: %2.</translation>
    </message>
    <message>
        <source>%1 uses the stencil, but %2 has no stencil attachment.</source>
        <translation>%1 usa el stencil, pero %2 no tiene adjunto de stencil.</translation>
    </message>
    <message>
        <source>The window&apos;s stencil doesn&apos;t count here: give the framebuffer a DEPTH24_STENCIL8 attachment.</source>
        <translation>El stencil de la ventana no cuenta aquí: dale al framebuffer un adjunto DEPTH24_STENCIL8.</translation>
    </message>
    <message>
        <source>The camera is inside the volume that %1 counts on passing the depth test.</source>
        <translation>La cámara está dentro del volumen que %1 cuenta al pasar la prueba de profundidad.</translation>
    </message>
    <message>
        <source>%1 counts to %2 or more, and its write mask holds only 0 to %3.</source>
        <translation>%1 cuenta hasta %2 o más, y su máscara de escritura solo admite de 0 a %3.</translation>
    </message>
    <message>
        <source>%1 starts counting where part of the count of %2 is still in the stencil.</source>
        <translation>%1 empieza a contar donde parte de la cuenta de %2 sigue en el stencil.</translation>
    </message>
    <message>
        <source>%1 increments more than once where its triangles overlap, and %2 passes only for %3.</source>
        <translation>%1 incrementa más de una vez donde sus triángulos se solapan, y %2 solo pasa con %3.</translation>
    </message>
    <message>
        <source>Count each pixel once</source>
        <translation>Contar cada píxel una vez</translation>
    </message>
    <message>
        <source>So the graph may have mistakes that aren&apos;t listed.</source>
        <translation>Así que el grafo puede tener errores que no aparecen.</translation>
    </message>
    <message>
        <source>Run frisket check on the saved file.</source>
        <translation>Ejecuta frisket check con el archivo guardado.</translation>
    </message>
    <message>
        <source>Its last good version, or a placeholder, stands in for it.</source>
        <translation>Lo sustituye su última versión buena, o un marcador de posición.</translation>
    </message>
    <message>
        <source>After a swap a window&apos;s buffers are undefined. They often hold what earlier frames left, which shows as soon as anything moves.</source>
        <translation>Tras un intercambio, los búferes de la ventana quedan indefinidos. A menudo guardan lo que dejaron fotogramas anteriores, y se nota en cuanto algo se mueve.</translation>
    </message>
    <message>
        <source>So the pass draws nothing.</source>
        <translation>Así que la pasada no dibuja nada.</translation>
    </message>
    <message>
        <source>The editor bounds loops so that it can&apos;t hang. Exported code and frisket render don&apos;t, so they may hang or draw something else.</source>
        <translation>El editor acota los bucles para no colgarse. El código exportado y frisket render no lo hacen, así que pueden colgarse o dibujar otra cosa.</translation>
    </message>
    <message>
        <source>Make sure that this loop, and any loop round it, can end.</source>
        <translation>Asegúrate de que este bucle, y cualquiera que lo rodee, puede terminar.</translation>
    </message>
    <message>
        <source>GL refuses every clear, draw and blit that uses it.</source>
        <translation>GL rechaza todo borrado, dibujo o blit que lo use.</translation>
    </message>
    <message>
        <source>Give it an attachment, and all of its attachments one number of samples.</source>
        <translation>Dale un adjunto, y a todos sus adjuntos el mismo número de muestras.</translation>
    </message>
    <message>
        <source>GL leaves the result undefined, and WebGL refuses the draw.</source>
        <translation>GL deja el resultado indefinido, y WebGL rechaza el dibujo.</translation>
    </message>
    <message>
        <source>Read a copy, or let two framebuffers take turns.</source>
        <translation>Lee una copia, o haz que dos framebuffers se turnen.</translation>
    </message>
    <message>
        <source>So it finds zeros in the first frame, and later whatever the frame before left.</source>
        <translation>Así que encuentra ceros en el primer fotograma, y después lo que dejó el anterior.</translation>
    </message>
    <message>
        <source>Unless that is meant, draw into it first.</source>
        <translation>Si no es a propósito, dibuja antes en él.</translation>
    </message>
    <message>
        <source>So it never reaches the window.</source>
        <translation>Así que nunca llega a la ventana.</translation>
    </message>
    <message>
        <source>Read it with a Sampler, or copy it with a Blit.</source>
        <translation>Léelo con un Sampler, o cópialo con un Blit.</translation>
    </message>
    <message>
        <source>Frisket copies nothing.</source>
        <translation>Frisket no copia nada.</translation>
    </message>
    <message>
        <source>Change the blit or a framebuffer, or copy with a pass that samples the texture.</source>
        <translation>Cambia el blit o un framebuffer, o copia con una pasada que muestree la textura.</translation>
    </message>
    <message>
        <source>GL leaves that buffer out, with no error.</source>
        <translation>GL omite ese búfer, sin dar error.</translation>
    </message>
    <message>
        <source>Give both sides that buffer.</source>
        <translation>Da ese búfer a ambos lados.</translation>
    </message>
    <message>
        <source>GL makes such a number 0, and a sampler with no texture gives black.</source>
        <translation>GL pone a 0 un número así, y un sampler sin textura da negro.</translation>
    </message>
    <message>
        <source>Set them in the Inspector, or with a Uniforms or a Sampler node.</source>
        <translation>Fíjalos en el Inspector, o con un nodo Uniforms o Sampler.</translation>
    </message>
    <message>
        <source>Each vertex gets (0, 0, 0, 1) for them.</source>
        <translation>Cada vértice recibe (0, 0, 0, 1) en ellos.</translation>
    </message>
    <message>
        <source>Meshes have a position, a normal, a uv and a colour: choose one in the Inspector.</source>
        <translation>Las mallas tienen posición, normal, uv y color: elige uno en el Inspector.</translation>
    </message>
    <message>
        <source>Some drivers refuse to link that, and others leave the value undefined.</source>
        <translation>Algunos controladores se niegan a enlazarlo, y otros dejan el valor indefinido.</translation>
    </message>
    <message>
        <source>Give the node its vertex stage. The built-in one gives vPosition, vNormal, vUv and vColor.</source>
        <translation>Dale al nodo su etapa de vértices. La integrada da vPosition, vNormal, vUv y vColor.</translation>
    </message>
    <message>
        <source>GL would refuse the call. Frisket sets the numbers that fit.</source>
        <translation>GL rechazaría la llamada. Frisket fija los números que caben.</translation>
    </message>
    <message>
        <source>Give it a value of its own type.</source>
        <translation>Dale un valor de su propio tipo.</translation>
    </message>
    <message>
        <source>What it reads is black or undefined.</source>
        <translation>Lo que lee es negro o indefinido.</translation>
    </message>
    <message>
        <source>Change the uniform&apos;s type or the Sampler node.</source>
        <translation>Cambia el tipo del uniform o el nodo Sampler.</translation>
    </message>
    <message>
        <source>GL ignores a value for a name that the program lacks.</source>
        <translation>GL ignora un valor para un nombre que el programa no tiene.</translation>
    </message>
    <message>
        <source>Check its spelling, or remove it.</source>
        <translation>Revisa cómo está escrito, o quítalo.</translation>
    </message>
    <message>
        <source>Core GL leaves this to shaders, and the pass&apos;s program doesn&apos;t do it.</source>
        <translation>El perfil core de GL deja esto a los shaders, y el programa de la pasada no lo hace.</translation>
    </message>
    <message>
        <source>GL leaves the others undefined where it draws, and WebGL refuses the draw.</source>
        <translation>GL deja indefinidos los demás donde dibuja, y WebGL rechaza el dibujo.</translation>
    </message>
    <message>
        <source>Give the fragment stage an output for each, or draw into a framebuffer with fewer.</source>
        <translation>Da a la etapa de fragmentos una salida para cada uno, o dibuja en un framebuffer con menos.</translation>
    </message>
    <message>
        <source>Click a pixel where it should be to see each fragment&apos;s fate.</source>
        <translation>Haz clic en un píxel donde debería estar para ver el destino de cada fragmento.</translation>
    </message>
    <message>
        <source>So that test can&apos;t tell this shape from the rest.</source>
        <translation>Así que esa prueba no distingue esta forma del resto.</translation>
    </message>
    <message>
        <source>Write a value that differs from the stored one, with the op for the outcome that happens.</source>
        <translation>Escribe un valor distinto del guardado, con la operación del resultado que ocurre.</translation>
    </message>
    <message>
        <source>So it confines nothing.</source>
        <translation>Así que no limita nada.</translation>
    </message>
    <message>
        <source>Compare with the value that was marked, and clear to another.</source>
        <translation>Compara con el valor que se marcó, y borra con otro.</translation>
    </message>
    <message>
        <source>Draw it later, or keep later passes off it with depth or the stencil.</source>
        <translation>Dibújalo más tarde, o protégelo de las pasadas posteriores con la profundidad o el stencil.</translation>
    </message>
    <message>
        <source>So the picture depends on earlier frames, and after a swap a window&apos;s buffers are undefined.</source>
        <translation>Así que la imagen depende de fotogramas anteriores, y tras un intercambio los búferes de la ventana quedan indefinidos.</translation>
    </message>
    <message>
        <source>Clear all of it at the start of each frame.</source>
        <translation>Bórralo entero al principio de cada fotograma.</translation>
    </message>
    <message>
        <source>GL ANDs ref with the read mask when it compares, and with the write mask when it writes.</source>
        <translation>GL hace AND de ref con la máscara de lectura al comparar, y con la de escritura al escribir.</translation>
    </message>
    <message>
        <source>Use a ref whose bits are in the mask.</source>
        <translation>Usa un ref cuyos bits estén en la máscara.</translation>
    </message>
    <message>
        <source>A flat shape that winds the other way has only back faces.</source>
        <translation>Una forma plana que gira al revés solo tiene caras traseras.</translation>
    </message>
    <message>
        <source>Set the state for FRONT_AND_BACK, or cull that face.</source>
        <translation>Fija el estado para FRONT_AND_BACK, o descarta esa cara.</translation>
    </message>
    <message>
        <source>Two surfaces in one plane get depths that differ by rounding.</source>
        <translation>Dos superficies en un mismo plano reciben profundidades que difieren por redondeo.</translation>
    </message>
    <message>
        <source>Pull the marker forward with a polygon offset.</source>
        <translation>Adelanta el marcador con un desplazamiento de polígono.</translation>
    </message>
    <message>
        <source>What stands behind the exit is drawn in the opening.</source>
        <translation>Lo que está detrás de la salida se dibuja en la abertura.</translation>
    </message>
    <message>
        <source>Clip at the exit&apos;s plane.</source>
        <translation>Recorta en el plano de la salida.</translation>
    </message>
    <message>
        <source>The face through which a ray enters is behind the camera, so every count is off by one.</source>
        <translation>La cara por la que entra un rayo queda detrás de la cámara, así que cada cuenta falla por uno.</translation>
    </message>
    <message>
        <source>Count on failing the depth test instead (z-fail), with a capped volume.</source>
        <translation>Cuenta al fallar la prueba de profundidad (z-fail), con un volumen tapado.</translation>
    </message>
    <message>
        <source>A count that wraps round to 0 reads as outside.</source>
        <translation>Una cuenta que da la vuelta hasta 0 se lee como exterior.</translation>
    </message>
    <message>
        <source>Give the count more bits, or draw fewer layers at once.</source>
        <translation>Da más bits a la cuenta, o dibuja menos capas a la vez.</translation>
    </message>
    <message>
        <source>The two counts add up, so the next test passes in the wrong places.</source>
        <translation>Las dos cuentas se suman, así que la siguiente prueba pasa donde no debe.</translation>
    </message>
    <message>
        <source>Clear the stencil between them, or let the cover pass zero every bit of the count.</source>
        <translation>Borra el stencil entre ambas, o haz que la pasada de cobertura ponga a cero todos los bits de la cuenta.</translation>
    </message>
    <message>
        <source>So the overlap is left as a hole.</source>
        <translation>Así que el solape queda como un agujero.</translation>
    </message>
    <message>
        <source>Increment only where the stencil still has its earlier value, or mark with REPLACE.</source>
        <translation>Incrementa solo donde el stencil conserva su valor anterior, o marca con REPLACE.</translation>
    </message>
    <message>
        <source>The stencil rejects the nearer one before the depth test sees it.</source>
        <translation>El stencil rechaza el más cercano antes de que lo vea la prueba de profundidad.</translation>
    </message>
    <message>
        <source>Draw the same geometry into depth alone first, and then test with LEQUAL.</source>
        <translation>Dibuja antes la misma geometría solo en la profundidad, y prueba luego con LEQUAL.</translation>
    </message>
    <message>
        <source>Run it after %1</source>
        <translation>Ejecutarlo después de %1</translation>
    </message>
    <message>
        <source>Read a copy</source>
        <translation>Leer una copia</translation>
    </message>
    <message>
        <source>Copy it to the window</source>
        <translation>Copiarlo a la ventana</translation>
    </message>
    <message>
        <source>Add a colour attachment</source>
        <translation>Añadir un adjunto de color</translation>
    </message>
    <message>
        <source>Give it as many samples</source>
        <translation>Darle las mismas muestras</translation>
    </message>
    <message>
        <source>%1 is incomplete: %2.</source>
        <translation>%1 está incompleto: %2.</translation>
    </message>
    <message>
        <source>%1 reads %2, and no step draws into that.</source>
        <translation>%1 lee %2, y ningún paso dibuja ahí.</translation>
    </message>
    <message>
        <source>%1 reads %2 before %3 draws into it.</source>
        <translation>%1 lee %2 antes de que %3 dibuje en él.</translation>
    </message>
    <message>
        <source>%1 is drawn into, and nothing reads it.</source>
        <translation>Se dibuja en %1, y nada lo lee.</translation>
    </message>
    <message>
        <source>%1 reads %2, which is attached to the framebuffer that it draws into.</source>
        <translation>%1 lee %2, que está adjunto al framebuffer en el que dibuja.</translation>
    </message>
    <message>
        <source>Use the filter NEAREST</source>
        <translation>Usar el filtro NEAREST</translation>
    </message>
    <message>
        <source>%1 can&apos;t run: %2.</source>
        <translation>%1 no puede ejecutarse: %2.</translation>
    </message>
    <message>
        <source>%1 copies %2, which %3 lacks.</source>
        <translation>%1 copia %2, que falta en %3.</translation>
    </message>
    <message>
        <source>In %1 the ref %2 has no bit inside the mask %3, so it acts as 0.</source>
        <translation>En %1 el ref %2 no tiene ningún bit dentro de la máscara %3, así que actúa como 0.</translation>
    </message>
    <message>
        <source>In %1 the stencil state of %2 faces is left at its defaults, and they show.</source>
        <translation>En %1 el estado de stencil de las caras %2 queda por defecto, y se ven.</translation>
    </message>
    <message>
        <source>In %1 the func of %2 faces is NEVER, and they would show.</source>
        <translation>En %1 la función de las caras %2 es NEVER, y se verían.</translation>
    </message>
    <message>
        <source>Treat both faces alike</source>
        <translation>Tratar igual ambas caras</translation>
    </message>
    <message>
        <source>%1 lies in a surface that %2 drew, and loses the depth test in places.</source>
        <translation>%1 está en una superficie que dibujó %2, y pierde la prueba de profundidad en algunos sitios.</translation>
    </message>
    <message>
        <source>Add a polygon offset</source>
        <translation>Añadir un desplazamiento de polígono</translation>
    </message>
    <message>
        <source>%1 shows geometry between the moved camera and the portal&apos;s exit.</source>
        <translation>%1 muestra geometría entre la cámara desplazada y la salida del portal.</translation>
    </message>
    <message>
        <source>Clip at the exit</source>
        <translation>Recortar en la salida</translation>
    </message>
    <message>
        <source>%1 draws each pixel once, and in places the first fragment is not the nearest.</source>
        <translation>%1 dibuja cada píxel una vez, y en algunos sitios el primer fragmento no es el más cercano.</translation>
    </message>
    <message>
        <source>The clip plane of %1 keeps the wrong half: that in front of the mirror.</source>
        <translation>El plano de recorte de %1 conserva la mitad equivocada: la de delante del espejo.</translation>
    </message>
    <message>
        <source>Test depth with LEQUAL</source>
        <translation>Probar la profundidad con LEQUAL</translation>
    </message>
    <message>
        <source>Don&apos;t write depth in %1</source>
        <translation>No escribir profundidad en %1</translation>
    </message>
    <message>
        <source>Every fragment of %1 is clipped.</source>
        <translation>Todos los fragmentos de %1 se recortan.</translation>
    </message>
    <message>
        <source>%1 leaves nothing: it is culled.</source>
        <translation>%1 no deja nada: sus caras se descartan.</translation>
    </message>
    <message>
        <source>%1 leaves nothing: it is outside the scissor box.</source>
        <translation>%1 no deja nada: queda fuera de la caja de tijera.</translation>
    </message>
    <message>
        <source>%1 leaves nothing: its fragments are discarded.</source>
        <translation>%1 no deja nada: sus fragmentos se desechan.</translation>
    </message>
    <message>
        <source>%1 leaves nothing: its fragments fail the stencil test.</source>
        <translation>%1 no deja nada: sus fragmentos fallan la prueba de stencil.</translation>
    </message>
    <message>
        <source>%1 leaves nothing: its fragments fail the depth test.</source>
        <translation>%1 no deja nada: sus fragmentos fallan la prueba de profundidad.</translation>
    </message>
    <message>
        <source>For one, %1.</source>
        <translation>Por ejemplo, %1.</translation>
    </message>
    <message>
        <source>%1 wrote the stored value.</source>
        <translation>%1 escribió el valor guardado.</translation>
    </message>
    <message>
        <source>%1 changes no stencil value, and %2 then tests the stencil.</source>
        <translation>%1 no cambia ningún valor de stencil, y después %2 prueba el stencil.</translation>
    </message>
    <message>
        <source>%1 is its op for failing the stencil test, and ALWAYS never fails.</source>
        <translation>%1 es su operación al fallar la prueba de stencil, y ALWAYS nunca falla.</translation>
    </message>
    <message>
        <source>%1 is its op for failing the depth test, which is off.</source>
        <translation>%1 es su operación al fallar la prueba de profundidad, que está desactivada.</translation>
    </message>
    <message>
        <source>Make %1 the pass op</source>
        <translation>Usar %1 al pasar</translation>
    </message>
    <message>
        <source>It writes %1, which is there already.</source>
        <translation>Escribe %1, que ya está ahí.</translation>
    </message>
    <message>
        <source>At %1 the stencil holds only %2, and its test, %3 %4, passes for that.</source>
        <translation>En %1 el stencil solo contiene %2, y su prueba, %3 %4, pasa con eso.</translation>
    </message>
    <message>
        <source>Nothing of %1 is left in the end: %2 draws over the last of it.</source>
        <translation>Al final no queda nada de %1: %2 dibuja sobre lo último.</translation>
    </message>
    <message>
        <source>It writes no depth, so nothing keeps later passes off it.</source>
        <translation>No escribe profundidad, así que nada lo protege de las pasadas posteriores.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a kind of sampler that no 2D texture can feed.</source>
        <translation>«%1» es un tipo de sampler que ninguna textura 2D puede alimentar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given a multisampled texture, which takes a sampler2DMS, or a Blit to resolve it first.</source>
        <translation>«%1» recibe una textura multimuestreada, que necesita un sampler2DMS, o un Blit que la resuelva antes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a sampler2DMS, and its texture is not multisampled.</source>
        <translation>«%1» es un sampler2DMS, y su textura no es multimuestreada.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a sampler2DShadow, which takes a depth texture and a comparison.</source>
        <translation>«%1» es un sampler2DShadow, que necesita una textura de profundidad y una comparación.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given a comparison, which takes a sampler2DShadow.</source>
        <translation>«%1» recibe una comparación, que necesita un sampler2DShadow.</translation>
    </message>
    <message>
        <source>In %1, nothing feeds these uniforms: %2.</source>
        <translation>En %1, nada alimenta estos uniforms: %2.</translation>
    </message>
    <message>
        <source>Add a Uniforms node</source>
        <translation>Añadir un nodo Uniforms</translation>
    </message>
    <message>
        <source>Nothing feeds these attributes: %1.</source>
        <translation>Nada alimenta estos atributos: %1.</translation>
    </message>
    <message>
        <source>The fragment stage reads %1, which the stage before it doesn&apos;t declare.</source>
        <translation>La etapa de fragmentos lee %1, que la etapa anterior no declara.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a sampler, and is given a number.</source>
        <translation>«%1» es un sampler, y recibe un número.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 numbers, and is given %3.</source>
        <translation>«%1» necesita %2 números, y recibe %3.</translation>
    </message>
    <message>
        <source>No shader that &quot;%1&quot; reaches declares %2.</source>
        <translation>Ningún shader al que llega «%1» declara %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no effect on %2.</source>
        <translation>«%1» no tiene efecto en %2.</translation>
    </message>
    <message>
        <source>Declare uniform float grow and in vec3 aGrow, and add their product to the position.</source>
        <translation>Declara uniform float grow e in vec3 aGrow, y suma su producto a la posición.</translation>
    </message>
    <message>
        <source>Write gl_ClipDistance from uniform vec4 clipPlanes[6], which are in the world. Frisket adds that only to a vertex stage of desktop GLSL 1.30 or later, with no geometry stage.</source>
        <translation>Escribe gl_ClipDistance a partir de uniform vec4 clipPlanes[6], que están en el mundo. Frisket solo lo añade a una etapa de vértices de GLSL 1.30 o posterior de escritorio, sin etapa de geometría.</translation>
    </message>
    <message>
        <source>Use discard in the fragment stage.</source>
        <translation>Usa discard en la etapa de fragmentos.</translation>
    </message>
    <message>
        <source>%1 writes %2 of the %3 colour attachments of %4.</source>
        <translation>%1 escribe %2 de los %3 adjuntos de color de %4.</translation>
    </message>
    <message>
        <source>%1, line %2: this loop was stopped, as the shader&apos;s loops had run %3 rounds.</source>
        <translation>%1, línea %2: este bucle se detuvo, pues los bucles del shader llevaban %3 vueltas.</translation>
    </message>
    <message>
        <source>GL puts ref on the left: %1 means ref %2 stored.</source>
        <translation>GL pone ref a la izquierda: %1 significa ref %2 guardado.</translation>
    </message>
    <message>
        <source>the framebuffer is incomplete: %1</source>
        <translation>el framebuffer está incompleto: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; draws into the framebuffer that this texture is attached to, which GL leaves undefined</source>
        <translation>«%1» dibuja en el framebuffer al que está adjunta esta textura, lo que GL deja indefinido</translation>
    </message>
    <message>
        <source>fixed-function GL has no samplers</source>
        <translation>el GL de función fija no tiene samplers</translation>
    </message>
    <message>
        <source>fixed-function GL has no uniforms</source>
        <translation>el GL de función fija no tiene uniforms</translation>
    </message>
    <message>
        <source>OpenGL 2.1 has no instanced drawing</source>
        <translation>OpenGL 2.1 no tiene dibujo por instancias</translation>
    </message>
    <message>
        <source>OpenGL 2.1 has no framebuffer objects</source>
        <translation>OpenGL 2.1 no tiene objetos framebuffer</translation>
    </message>
    <message>
        <source>OpenGL 2.1 has no glBlitFramebuffer</source>
        <translation>OpenGL 2.1 no tiene glBlitFramebuffer</translation>
    </message>
    <message>
        <source>WebGL takes only GLSL ES 3.00, in which: %1</source>
        <translation>WebGL solo admite GLSL ES 3.00, donde: %1</translation>
    </message>
    <message>
        <source>WebGL resolves samples only into the same format, and not from %1 to %2</source>
        <translation>WebGL solo resuelve las muestras en el mismo formato, y no de %1 a %2</translation>
    </message>
    <message>
        <source>WebGL would convert the colours from %1 to %2, where OpenGL copies them</source>
        <translation>WebGL convertiría los colores de %1 a %2, mientras que OpenGL los copia</translation>
    </message>
    <message>
        <source>in WebGL it must have the size of the depth that it shares</source>
        <translation>en WebGL debe tener el tamaño de la profundidad que comparte</translation>
    </message>
    <message>
        <source>WebGL has no CLAMP_TO_BORDER</source>
        <translation>WebGL no tiene CLAMP_TO_BORDER</translation>
    </message>
    <message>
        <source>WebGL can&apos;t read a multisampled texture; resolve it with a Blit</source>
        <translation>WebGL no puede leer una textura multimuestreada; resuélvala con un Blit</translation>
    </message>
    <message>
        <source>WebGL reads depth only with the filter NEAREST, or with LINEAR and a comparison</source>
        <translation>WebGL solo lee la profundidad con el filtro NEAREST, o con LINEAR y una comparación</translation>
    </message>
    <message>
        <source>WebGL can&apos;t blit into a multisampled framebuffer</source>
        <translation>WebGL no puede hacer un blit a un framebuffer multimuestreado</translation>
    </message>
    <message>
        <source>its shader has no output for %1, which GL leaves undefined and WebGL refuses</source>
        <translation>su shader no tiene salida para %1, lo que GL deja indefinido y WebGL rechaza</translation>
    </message>
    <message>
        <source>in WebGL a sampler2DShadow, and no other, reads depth with a comparison</source>
        <translation>en WebGL un sampler2DShadow, y ningún otro, lee la profundidad con una comparación</translation>
    </message>
    <message>
        <source>browsers draw no line wider than 1</source>
        <translation>los navegadores no dibujan líneas de ancho mayor que 1</translation>
    </message>
    <message>
        <source>WebGL has no geometry stage</source>
        <translation>WebGL no tiene etapa de geometría</translation>
    </message>
    <message>
        <source>it copies a buffer onto itself, which GL leaves undefined</source>
        <translation>copia un búfer sobre sí mismo, lo que GL deja indefinido</translation>
    </message>
    <message>
        <source>depth and stencil can be copied only with the filter NEAREST</source>
        <translation>la profundidad y el stencil solo se pueden copiar con el filtro NEAREST</translation>
    </message>
    <message>
        <source>depth can&apos;t be copied from %1 to %2</source>
        <translation>la profundidad no se puede copiar de %1 a %2</translation>
    </message>
    <message>
        <source>%1 samples can&apos;t be copied to %2</source>
        <translation>%1 muestras no se pueden copiar a %2</translation>
    </message>
    <message>
        <source>with multisampling, both framebuffers must have one size</source>
        <translation>con multimuestreo, ambos framebuffers deben tener el mismo tamaño</translation>
    </message>
    <message>
        <source>%1 × %2 is over the limit of 8,192 pixels a side</source>
        <translation>%1 × %2 supera el límite de 8192 píxeles por lado</translation>
    </message>
    <message>
        <source>with it the framebuffers take %1 MiB, which is over the limit of 1,024 MiB</source>
        <translation>con él los framebuffers ocupan %1 MiB, lo que supera el límite de 1024 MiB</translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation>una lista de %1 como máximo</translation>
    </message>
    <message>
        <source>a framebuffer</source>
        <translation>un framebuffer</translation>
    </message>
    <message>
        <source>a texture</source>
        <translation>una textura</translation>
    </message>
    <message>
        <source>These vertices are not read. They are taken to face so that culling keeps them.</source>
        <translation>Estos vértices no se leen. Se supone que están orientados de modo que el descarte de caras los conserva.</translation>
    </message>
    <message>
        <source>GL may refuse to copy depth between unlike formats. This framebuffer&apos;s is taken to be the window&apos;s, which has a stencil.</source>
        <translation>GL puede negarse a copiar la profundidad entre formatos distintos. Se supone que el de este framebuffer es el de la ventana, que tiene stencil.</translation>
    </message>
    <message>
        <source>Nothing that is read here draws into the window, so the graph copies this framebuffer to it.</source>
        <translation>Nada de lo que se lee aquí dibuja en la ventana, así que el grafo copia en ella este framebuffer.</translation>
    </message>
    <message>
        <source>As far as this paste shows, this texture&apos;s filter needs mipmaps that it lacks, and GL would read black. A filter without them is assumed.</source>
        <translation>Por lo que muestra este texto, el filtro de esta textura necesita mipmaps que no tiene, y GL leería negro. Se supone un filtro sin ellos.</translation>
    </message>
    <message>
        <source>A graph&apos;s sampler has one filter and one wrap, so it takes the nearest to this texture&apos;s MIN_FILTER and WRAP_S.</source>
        <translation>El sampler de un grafo tiene un solo filtro y un solo modo de repetición, así que toma los más cercanos a MIN_FILTER y WRAP_S de esta textura.</translation>
    </message>
    <message>
        <source>The texture for %1 is not drawn in this frame, so a pattern stands in.</source>
        <translation>La textura de %1 no se dibuja en este fotograma, así que se usa un patrón en su lugar.</translation>
    </message>
    <message>
        <source>The graph&apos;s own camera, transforms, colour, lights, time or size feed %1.</source>
        <translation>La cámara, las transformaciones, el color, las luces, el tiempo o el tamaño del propio grafo alimentan %1.</translation>
    </message>
    <message>
        <source>The built-in shading draws only a framebuffer&apos;s first colour, so that stands in for this texture.</source>
        <translation>El sombreado integrado solo dibuja el primer color de un framebuffer, así que ese sustituye a esta textura.</translation>
    </message>
    <message>
        <source>Without its shader, this is taken to show the texture that line %1 binds.</source>
        <translation>Sin su shader, se supone que esto muestra la textura que enlaza la línea %1.</translation>
    </message>
    <message>
        <source>This program&apos;s text is not all in this paste, so the built-in shading stands in.</source>
        <translation>El código de este programa no está entero en este texto, así que se usa el sombreado integrado.</translation>
    </message>
    <message>
        <source>core OpenGL has no %1</source>
        <translation>OpenGL core no tiene %1</translation>
    </message>
    <message>
        <source>nothing that is read from this paste feeds %1</source>
        <translation>nada de lo que se lee de este texto alimenta %1</translation>
    </message>
    <message>
        <source>This program&apos;s node is muted, and the built-in shading stands in: %1.</source>
        <translation>El nodo de este programa está silenciado, y se usa el sombreado integrado: %1.</translation>
    </message>
    <message>
        <source>Its %1 has a stencil, but is attached as depth alone.</source>
        <translation>Su %1 tiene stencil, pero se adjunta solo como profundidad.</translation>
    </message>
    <message>
        <source>Only depth is attached here.</source>
        <translation>Aquí solo se adjunta la profundidad.</translation>
    </message>
    <message>
        <source>Only colour is attached.</source>
        <translation>Solo se adjunta el color.</translation>
    </message>
    <message>
        <source>The test seems to be on only for another framebuffer.</source>
        <translation>La prueba parece estar activada solo para otro framebuffer.</translation>
    </message>
    <message>
        <source>Line %1 uses the stencil, but this framebuffer has no stencil attachment.</source>
        <translation>La línea %1 usa el stencil, pero este framebuffer no tiene adjunto de stencil.</translation>
    </message>
    <message>
        <source>Attach its depth at GL_DEPTH_STENCIL_ATTACHMENT.</source>
        <translation>Adjunta su profundidad en GL_DEPTH_STENCIL_ATTACHMENT.</translation>
    </message>
    <message>
        <source>That comes from what stands in, and not from the paste.</source>
        <translation>Eso viene de lo que se usa como sustituto, y no del texto.</translation>
    </message>
    <message>
        <source>A shader or other code that is not read here may use it.</source>
        <translation>Puede que lo use un shader u otro código que no se lee aquí.</translation>
    </message>
    <message>
        <source>Code that is not read here may bind another texture.</source>
        <translation>Puede que un código que no se lee aquí enlace otra textura.</translation>
    </message>
    <message>
        <source>Code that is not read here may draw it.</source>
        <translation>Puede que lo dibuje un código que no se lee aquí.</translation>
    </message>
    <message>
        <source>That rests on a size or a format which the paste doesn&apos;t fix.</source>
        <translation>Eso depende de un tamaño o un formato que el texto no fija.</translation>
    </message>
    <message>
        <source>a triangle</source>
        <translation>un triángulo</translation>
    </message>
    <message>
        <source>A graph always encodes what is drawn into an sRGB attachment. Desktop GL does so only while GL_FRAMEBUFFER_SRGB is enabled.</source>
        <translation>Un grafo siempre codifica lo que se dibuja en un adjunto sRGB. El GL de escritorio solo lo hace mientras GL_FRAMEBUFFER_SRGB está activado.</translation>
    </message>
    <message>
        <source>A graph&apos;s window is never sRGB.</source>
        <translation>La ventana de un grafo nunca es sRGB.</translation>
    </message>
    <message>
        <source>A texture is attached here with other ones than on line %1. A graph gives it one framebuffer, so that one is drawn into.</source>
        <translation>Aquí se adjunta una textura con otras distintas que en la línea %1. Un grafo le da un solo framebuffer, así que se dibuja en ese.</translation>
    </message>
    <message>
        <source>This attachment&apos;s format is not known, so %1 is assumed.</source>
        <translation>No se conoce el formato de este adjunto, así que se supone %1.</translation>
    </message>
    <message>
        <source>A graph has no format %1, so %2 stands in.</source>
        <translation>Un grafo no tiene el formato %1, así que se usa %2.</translation>
    </message>
    <message>
        <source>A graph&apos;s attachments have no faces, layers or levels. All are drawn into one image, which no pass is given.</source>
        <translation>Los adjuntos de un grafo no tienen caras, capas ni niveles. Todos se dibujan en una sola imagen, que no se da a ninguna pasada.</translation>
    </message>
    <message>
        <source>To save memory, the graph&apos;s framebuffer is only %1 × %2.</source>
        <translation>Para ahorrar memoria, el framebuffer del grafo es solo de %1 × %2.</translation>
    </message>
    <message>
        <source>the graph goes over the limit of 64 framebuffers</source>
        <translation>el grafo supera el límite de 64 framebuffers</translation>
    </message>
    <message>
        <source>A graph&apos;s framebuffer has at most four draw buffers, with no gap between them, so it has the first of these that are attached.</source>
        <translation>El framebuffer de un grafo tiene como máximo cuatro búferes de dibujo, sin huecos entre ellos, así que tiene los primeros de estos que están adjuntos.</translation>
    </message>
    <message>
        <source>The graph&apos;s framebuffer has 4 samples, which every driver offers.</source>
        <translation>El framebuffer del grafo tiene 4 muestras, que todos los controladores ofrecen.</translation>
    </message>
    <message>
        <source>A graph can&apos;t draw into a later colour attachment without the first, so those colours are left out.</source>
        <translation>Un grafo no puede dibujar en un adjunto de color posterior sin el primero, así que esos colores se omiten.</translation>
    </message>
    <message>
        <source>A graph&apos;s blit copies the first colour attachment over all of a framebuffer, so this one is left out.</source>
        <translation>El blit de un grafo copia el primer adjunto de color sobre todo un framebuffer, así que este se omite.</translation>
    </message>
    <message>
        <source>A graph&apos;s blit has no boxes, so all of one framebuffer goes over all of the other.</source>
        <translation>El blit de un grafo no tiene rectángulos, así que todo un framebuffer va sobre todo el otro.</translation>
    </message>
    <message>
        <source>it names no buffer</source>
        <translation>no nombra ningún búfer</translation>
    </message>
    <message>
        <source>A graph clears all of a framebuffer&apos;s colours at once, with the first.</source>
        <translation>Un grafo borra todos los colores de un framebuffer a la vez, con el primero.</translation>
    </message>
    <message>
        <source>no framebuffer object is bound</source>
        <translation>no hay ningún objeto framebuffer enlazado</translation>
    </message>
    <message>
        <source>it names no attachment point</source>
        <translation>no nombra ningún punto de adjunción</translation>
    </message>
    <message>
        <source>its filter is neither NEAREST nor LINEAR</source>
        <translation>su filtro no es NEAREST ni LINEAR</translation>
    </message>
    <message>
        <source>a graph has only vertex, geometry and fragment stages</source>
        <translation>un grafo solo tiene etapas de vértices, de geometría y de fragmentos</translation>
    </message>
    <message>
        <source>the frame goes over the limit of 64 programs</source>
        <translation>el fotograma supera el límite de 64 programas</translation>
    </message>
    <message>
        <source>%1, from line %2, has no depth, but is attached as depth.</source>
        <translation>%1, de la línea %2, no tiene profundidad, pero se adjunta como profundidad.</translation>
    </message>
    <message>
        <source>%1, from line %2, has no stencil, but is attached as stencil.</source>
        <translation>%1, de la línea %2, no tiene stencil, pero se adjunta como stencil.</translation>
    </message>
    <message>
        <source>%1, from line %2, has no colour, but is attached as colour.</source>
        <translation>%1, de la línea %2, no tiene color, pero se adjunta como color.</translation>
    </message>
    <message>
        <source>Of the attachments from lines %1 and %2, only one is multisampled.</source>
        <translation>De los adjuntos de las líneas %1 y %2, solo uno tiene multimuestreo.</translation>
    </message>
    <message>
        <source>with the paste&apos;s programs and the graph&apos;s stand-ins, the picture is blank</source>
        <translation>con los programas del texto y los sustitutos del grafo, la imagen queda vacía</translation>
    </message>
    <message>
        <source>%1 is not set in this paste, so it is taken to be the window.</source>
        <translation>%1 no se establece en este texto, así que se supone que es la ventana.</translation>
    </message>
    <message>
        <source>No framebuffer is bound here by this paste, so the call is left out.</source>
        <translation>Este texto no enlaza aquí ningún framebuffer, así que la llamada se omite.</translation>
    </message>
    <message>
        <source>A box of this blit is not in this paste, so it is taken to be the whole framebuffer.</source>
        <translation>Un rectángulo de este blit no está en este texto, así que se supone que es todo el framebuffer.</translation>
    </message>
    <message>
        <source>This framebuffer&apos;s attachments are not in this paste, so colour, depth and stencil of the window&apos;s size are assumed.</source>
        <translation>Los adjuntos de este framebuffer no están en este texto, así que se suponen color, profundidad y stencil del tamaño de la ventana.</translation>
    </message>
    <message>
        <source>This framebuffer may get more attachments than this paste shows, so depth and stencil are assumed.</source>
        <translation>Puede que este framebuffer reciba más adjuntos de los que muestra este texto, así que se suponen profundidad y stencil.</translation>
    </message>
    <message>
        <source>The frame doesn&apos;t draw into this framebuffer, so the graph leaves it out.</source>
        <translation>El fotograma no dibuja en este framebuffer, así que el grafo lo omite.</translation>
    </message>
    <message>
        <source>It has no stencil attachment, so a stencil test in it would always pass.</source>
        <translation>No tiene adjunto de stencil, así que en él una prueba de stencil se superaría siempre.</translation>
    </message>
    <message>
        <source>The set-up draws this texture once. The graph does it before each frame.</source>
        <translation>La inicialización dibuja esta textura una vez. El grafo lo hace antes de cada fotograma.</translation>
    </message>
    <message>
        <source>%1 is not in this paste. If it binds a framebuffer, the graph doesn&apos;t follow.</source>
        <translation>%1 no está en este texto. Si enlaza un framebuffer, el grafo no lo sigue.</translation>
    </message>
    <message>
        <source>%1 is not in this paste. It is taken to compile this GLSL as it is.</source>
        <translation>%1 no está en este texto. Se supone que compila este GLSL tal como está.</translation>
    </message>
    <message>
        <source>The value of %1 is not in this paste, so the window&apos;s size stands in.</source>
        <translation>El valor de %1 no está en este texto, así que se usa el tamaño de la ventana.</translation>
    </message>
    <message>
        <source>The value of %1 is not in this paste, so the viewport is taken to cover all that is drawn into.</source>
        <translation>El valor de %1 no está en este texto, así que se supone que el viewport cubre todo aquello en lo que se dibuja.</translation>
    </message>
    <message>
        <source>The size of what this is drawn into is not in this paste, so %1 × %2 is assumed.</source>
        <translation>El tamaño de aquello en lo que se dibuja esto no está en este texto, así que se supone %1 × %2.</translation>
    </message>
    <message>
        <source>The viewport&apos;s size is not in this paste, so it is taken to be the framebuffer&apos;s.</source>
        <translation>El tamaño del viewport no está en este texto, así que se supone que es el del framebuffer.</translation>
    </message>
    <message>
        <source>chains read each other&apos;s matrices deeper than the limit of 16</source>
        <translation>las cadenas leen matrices unas de otras más allá del límite de 16</translation>
    </message>
    <message>
        <source>Framebuffers</source>
        <translation>Framebuffers</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no attachment %2</source>
        <translation>«%1» no tiene el adjunto %2</translation>
    </message>
    <message>
        <source>its width and height must be above 0</source>
        <translation>su anchura y su altura deben ser mayores que 0</translation>
    </message>
    <message>
        <source>it can&apos;t share the depth of framebuffers that take turns</source>
        <translation>no puede compartir la profundidad de framebuffers que se turnan</translation>
    </message>
    <message>
        <source>it has %1 samples, and the depth that it shares has %2</source>
        <translation>tiene %1 muestras, y la profundidad que comparte tiene %2</translation>
    </message>
    <message>
        <source>it has no attachment</source>
        <translation>no tiene ningún adjunto</translation>
    </message>
    <message>
        <source>Samples to a pixel. With more than 0, a Blit resolves it for a sampler2D to read.</source>
        <translation>Muestras por píxel. Con más de 0, un Blit lo resuelve para que lo lea un sampler2D.</translation>
    </message>
    <message>
        <source>Framebuffer</source>
        <translation>Framebuffer</translation>
    </message>
    <message>
        <source>Buffers to draw into, whose attachments later passes can read as textures. It starts as the window does, and keeps its contents from frame to frame. With a wire at depthFrom, it shares that one&apos;s depth and stencil.</source>
        <translation>Búferes en los que dibujar, cuyos adjuntos pueden leer como texturas las pasadas posteriores. Empieza como la ventana, y conserva su contenido de un fotograma a otro. Con un cable en depthFrom, comparte la profundidad y el stencil de aquel.</translation>
    </message>
    <message>
        <source>The formats of its colour attachments, from none to four.</source>
        <translation>Los formatos de sus adjuntos de color, de ninguno a cuatro.</translation>
    </message>
    <message>
        <source>The format of its own depth and stencil.</source>
        <translation>El formato de su propia profundidad y stencil.</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 muestras</translation>
    </message>
    <message>
        <source>its inputs must come straight from Framebuffer nodes</source>
        <translation>sus entradas deben venir directamente de nodos Framebuffer</translation>
    </message>
    <message>
        <source>its two framebuffers must be alike in size and formats</source>
        <translation>sus dos framebuffers deben coincidir en tamaño y formatos</translation>
    </message>
    <message>
        <source>Ping-Pong</source>
        <translation>Ping-pong</translation>
    </message>
    <message>
        <source>Lets two framebuffers take turns in a Repeat. Even rounds read a and write b, and odd rounds the reverse. Its textures are those of the one that is read.</source>
        <translation>Hace que dos framebuffers se turnen en un Repetir. Las rondas pares leen a y escriben b, y las impares al revés. Sus texturas son las del que se lee.</translation>
    </message>
    <message>
        <source>Wire the Repeat&apos;s index to this. After the Repeat, its count gives the result.</source>
        <translation>Conecta aquí el index del Repetir. Tras el Repetir, su count da el resultado.</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>ronda %1</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Draw Into</source>
        <translation>Dibujar en</translation>
    </message>
    <message>
        <source>Sends clears and passes to a framebuffer, or without one to the window, with a viewport over all of it. The camera keeps the picture&apos;s aspect. An sRGB attachment encodes what is drawn.</source>
        <translation>Envía borrados y pasadas a un framebuffer o, sin él, a la ventana, con un viewport que lo cubre entero. La cámara conserva la proporción de la imagen. Un adjunto sRGB codifica lo que se dibuja.</translation>
    </message>
    <message>
        <source>draw into</source>
        <translation>dibujar en</translation>
    </message>
    <message>
        <source>draw into the window</source>
        <translation>dibujar en la ventana</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Viewport</translation>
    </message>
    <message>
        <source>Squeezes what passes draw into a rectangle. Clears ignore it, and a later Draw Into resets it.</source>
        <translation>Comprime en un rectángulo lo que dibujan las pasadas. Los borrados lo ignoran, y un Dibujar en posterior lo restablece.</translation>
    </message>
    <message>
        <source>What CLAMP_TO_BORDER gives outside.</source>
        <translation>Lo que da CLAMP_TO_BORDER fuera.</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>Sampler</translation>
    </message>
    <message>
        <source>Gives a texture to a shader&apos;s uniform. A framebuffer&apos;s own output stands for its color0.</source>
        <translation>Da una textura a un uniform de un shader. La salida propia de un framebuffer equivale a su color0.</translation>
    </message>
    <message>
        <source>The uniform. Without a name, it replaces the meshes&apos; own texture.</source>
        <translation>El uniform. Sin nombre, reemplaza la textura propia de las mallas.</translation>
    </message>
    <message>
        <source>A framebuffer&apos;s mipmaps are made when they are needed (glGenerateMipmap).</source>
        <translation>Los mipmaps de un framebuffer se crean cuando hacen falta (glGenerateMipmap).</translation>
    </message>
    <message>
        <source>What lies beyond 0 and 1.</source>
        <translation>Lo que hay más allá de 0 y 1.</translation>
    </message>
    <message>
        <source>For a sampler2DShadow: the comparison, with the shader&apos;s depth on its left.</source>
        <translation>Para un sampler2DShadow: la comparación, con la profundidad del shader a la izquierda.</translation>
    </message>
    <message>
        <source>as the meshes&apos; texture</source>
        <translation>como textura de las mallas</translation>
    </message>
    <message>
        <source>What the vertices make, in their order (glBegin).</source>
        <translation>Lo que forman los vértices, en su orden (glBegin).</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programas</translation>
    </message>
    <message>
        <source>A file to read that stage from instead, relative to the graph. It is read again when it is saved.</source>
        <translation>Un archivo del que leer esa etapa, relativo al grafo. Se vuelve a leer cuando se guarda.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Whole GLSL stages, each with its own #version. Attributes and uniforms with the usual names are fed by themselves. It replaces any shader upstream.</source>
        <translation>Etapas GLSL completas, cada una con su #version. Los atributos y uniforms con los nombres habituales se alimentan solos. Reemplaza cualquier shader anterior.</translation>
    </message>
    <message>
        <source>Without it the built-in stage runs, and gives vPosition and vNormal in the world, vUv and vColor (glShaderSource).</source>
        <translation>Sin ella se ejecuta la etapa integrada, que da vPosition y vNormal en el mundo, vUv y vColor (glShaderSource).</translation>
    </message>
    <message>
        <source>Optional (glShaderSource).</source>
        <translation>Opcional (glShaderSource).</translation>
    </message>
    <message>
        <source>Without it each object has its plain colour (glShaderSource).</source>
        <translation>Sin ella cada objeto tiene su color liso (glShaderSource).</translation>
    </message>
    <message>
        <source>What feeds a uniform or an attribute, where its name doesn&apos;t say.</source>
        <translation>Qué alimenta un uniform o un atributo, cuando su nombre no lo dice.</translation>
    </message>
    <message>
        <source>no GLSL yet</source>
        <translation>aún sin GLSL</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniforms</translation>
    </message>
    <message>
        <source>Values for the uniforms of a Program or a Shader. Each of up to four numbers has a port. A later node overrides an earlier one by name.</source>
        <translation>Valores para los uniforms de un Programa o un Shader. Cada uno de hasta cuatro números tiene un puerto. Un nodo posterior prevalece sobre uno anterior, por nombre.</translation>
    </message>
    <message>
        <source>A number or a list for each name. Matrices go column by column, and arrays element by element.</source>
        <translation>Un número o una lista por nombre. Las matrices van columna a columna, y los arrays elemento a elemento.</translation>
    </message>
    <message>
        <source>values: %1</source>
        <translation>valores: %1</translation>
    </message>
    <message>
        <source>Matrix Uniform</source>
        <translation>Uniform de matriz</translation>
    </message>
    <message>
        <source>Gives a uniform the matrices of the chain at from, such as a light&apos;s for a shadow map. Without that wire they are the camera&apos;s.</source>
        <translation>Da a un uniform las matrices de la cadena en from, como las de una luz para un mapa de sombras. Sin ese cable son las de la cámara.</translation>
    </message>
    <message>
        <source>The uniform.</source>
        <translation>El uniform.</translation>
    </message>
    <message>
        <source>Which of them. The model matrix is that chain&apos;s transforms.</source>
        <translation>Cuál de ellas. La matriz de modelo son las transformaciones de esa cadena.</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instancias</translation>
    </message>
    <message>
        <source>Draws each mesh several times in one call. The vertex stage tells them apart by gl_InstanceID.</source>
        <translation>Dibuja cada malla varias veces en una llamada. La etapa de vértices las distingue por gl_InstanceID.</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>Cuántas.</translation>
    </message>
    <message>
        <source>Sets how large lines and points are drawn. A driver may round a size, or limit it.</source>
        <translation>Fija el tamaño con que se dibujan líneas y puntos. Un controlador puede redondear un tamaño, o limitarlo.</translation>
    </message>
    <message>
        <source>A fragment passes if (ref &amp; mask) func (stored &amp; mask). This node also turns the test on, which in GL takes glEnable(GL_STENCIL_TEST).</source>
        <translation>Un fragmento pasa si (ref &amp; mask) func (guardado &amp; mask). Este nodo también activa la prueba, lo que en GL requiere glEnable(GL_STENCIL_TEST).</translation>
    </message>
    <message>
        <source>Says what each outcome of the tests does to the stored value. This node also turns the test on, which in GL takes glEnable(GL_STENCIL_TEST).</source>
        <translation>Dice qué hace cada resultado de las pruebas con el valor guardado. Este nodo también activa la prueba, lo que en GL requiere glEnable(GL_STENCIL_TEST).</translation>
    </message>
    <message>
        <source>Blit</source>
        <translation>Blit</translation>
    </message>
    <message>
        <source>Stretches all of one framebuffer over all of another, and resolves its samples. An input without a wire is the window. Of its state, only the scissor counts.</source>
        <translation>Estira todo un framebuffer sobre todo otro, y resuelve sus muestras. Una entrada sin cable es la ventana. De su estado solo cuenta la tijera.</translation>
    </message>
    <message>
        <source>The buffers to copy. The first colour attachment goes to every one.</source>
        <translation>Los búferes que copiar. El primer adjunto de color va a todos.</translation>
    </message>
    <message>
        <source>How colour is stretched.</source>
        <translation>Cómo se estira el color.</translation>
    </message>
    <message>
        <source>The picture is made of stand-ins. It shows what the paste&apos;s state does to them, and not what the program draws.</source>
        <translation>La imagen está hecha de sustitutos. Muestra lo que les hace el estado del texto, y no lo que dibuja el programa.</translation>
    </message>
    <message>
        <source>The picture is partly made of stand-ins: %1 of its %2 draws.</source>
        <translation>La imagen está hecha en parte de sustitutos: %1 de sus %2 dibujos.</translation>
    </message>
    <message>
        <source>That rests on an alpha which may come from a texture, a shader or a value that is not read.</source>
        <translation>Eso depende de un alfa que puede venir de una textura, un shader o un valor que no se lee.</translation>
    </message>
    <message>
        <source>A write mask stops this clear, but the browser has wiped the canvas since the last frame.</source>
        <translation>Una máscara de escritura impide este borrado, pero el navegador ha borrado el lienzo desde el último fotograma.</translation>
    </message>
    <message>
        <source>four points</source>
        <translation>cuatro puntos</translation>
    </message>
    <message>
        <source>a square&apos;s edges</source>
        <translation>los lados de un cuadrado</translation>
    </message>
    <message>
        <source>That rests on what is assumed for code that is not in this paste.</source>
        <translation>Eso depende de lo que se supone del código que no está en el texto.</translation>
    </message>
    <message>
        <source>That rests on the stand-in for line %1.</source>
        <translation>Eso depende del sustituto de la línea %1.</translation>
    </message>
    <message>
        <source>That rests on what is assumed for line %1.</source>
        <translation>Eso depende de lo que se supone para la línea %1.</translation>
    </message>
    <message>
        <source>That rests on line %1 being left out.</source>
        <translation>Eso depende de que se omite la línea %1.</translation>
    </message>
    <message>
        <source>That rests on the test on line %1, which the paste doesn&apos;t decide.</source>
        <translation>Eso depende de la condición de la línea %1, que el texto no decide.</translation>
    </message>
    <message>
        <source>Line %1 enables the test, but is not reached here.</source>
        <translation>La línea %1 activa la prueba, pero aquí no se llega a ella.</translation>
    </message>
    <message>
        <source>A graph has no such primitive, so this is left out.</source>
        <translation>Un grafo no tiene esa primitiva, así que esto se omite.</translation>
    </message>
    <message>
        <source>This is a diff. It is read as it is after the change.</source>
        <translation>Esto es un diff. Se lee tal como queda tras el cambio.</translation>
    </message>
    <message>
        <source>The graph draws this without its texture or its shader.</source>
        <translation>El grafo dibuja esto sin su textura o su shader.</translation>
    </message>
    <message>
        <source>a list of triangles needs the primitive TRIANGLES</source>
        <translation>una lista de triángulos necesita la primitiva TRIANGLES</translation>
    </message>
    <message>
        <source>the shader discards it, or its texel&apos;s alpha is below the model&apos;s cutoff of %1</source>
        <translation>el shader lo descarta, o el alfa de su téxel es menor que el umbral del modelo, %1</translation>
    </message>
    <message>
        <source>its texel&apos;s alpha is below the model&apos;s cutoff of %1, so it is discarded</source>
        <translation>el alfa de su téxel es menor que el umbral del modelo, %1, así que se descarta</translation>
    </message>
    <message>
        <source>a face uses a vertex that it doesn&apos;t have</source>
        <translation>una cara usa un vértice que no tiene</translation>
    </message>
    <message>
        <source>it refers to data beyond the end of a buffer</source>
        <translation>se refiere a datos más allá del final de un búfer</translation>
    </message>
    <message>
        <source>it refers by number to something that it doesn&apos;t have</source>
        <translation>se refiere por número a algo que no tiene</translation>
    </message>
    <message>
        <source>it is not glTF 2.0</source>
        <translation>no es glTF 2.0</translation>
    </message>
    <message>
        <source>it is compressed with %1. Export it without that</source>
        <translation>está comprimido con %1. Expórtalo sin eso</translation>
    </message>
    <message>
        <source>its nodes contain each other</source>
        <translation>sus nodos se contienen entre sí</translation>
    </message>
    <message>
        <source>its Draco data can&apos;t be decoded</source>
        <translation>sus datos Draco no se pueden decodificar</translation>
    </message>
    <message>
        <source>Only its shapes, colours and base textures are read, as %1.</source>
        <translation>Solo se leen sus formas, colores y texturas base, porque %1.</translation>
    </message>
    <message>
        <source>lines and points</source>
        <translation>líneas y puntos</translation>
    </message>
    <message>
        <source>normal and bump maps</source>
        <translation>mapas de normales y de relieve</translation>
    </message>
    <message>
        <source>maps of shine and metal</source>
        <translation>mapas de brillo y de metal</translation>
    </message>
    <message>
        <source>occlusion maps</source>
        <translation>mapas de oclusión</translation>
    </message>
    <message>
        <source>emitted light</source>
        <translation>luz emitida</translation>
    </message>
    <message>
        <source>the vertices&apos; alpha in a cut-out</source>
        <translation>el alfa de los vértices en un recorte</translation>
    </message>
    <message>
        <source>texture coordinates that are not numbers</source>
        <translation>coordenadas de textura que no son números</translation>
    </message>
    <message>
        <source>faces that use vertices which it lacks</source>
        <translation>caras que usan vértices que le faltan</translation>
    </message>
    <message>
        <source>animation</source>
        <translation>animación</translation>
    </message>
    <message>
        <source>cameras</source>
        <translation>cámaras</translation>
    </message>
    <message>
        <source>its other scenes</source>
        <translation>sus otras escenas</translation>
    </message>
    <message>
        <source>it has no triangles, only lines or points</source>
        <translation>no tiene triángulos, solo líneas o puntos</translation>
    </message>
    <message>
        <source>%1 has what Frisket leaves out: %2.</source>
        <translation>%1 tiene cosas que Frisket omite: %2.</translation>
    </message>
    <message>
        <source>These are not where it says, so files of the same name in its own folder are used: %1.</source>
        <translation>Estos no están donde indica, así que se usan archivos del mismo nombre de su propia carpeta: %1.</translation>
    </message>
    <message>
        <source>it was still being read after the limit of %1 seconds</source>
        <translation>seguía leyéndose tras el límite de %1 segundos</translation>
    </message>
    <message>
        <source>the reader crashed on it, so it is probably damaged</source>
        <translation>el lector falló con él, así que probablemente esté dañado</translation>
    </message>
    <message>
        <source>%1 is missing, so the materials of %2 are used.</source>
        <translation>Falta %1, así que se usan los materiales de %2.</translation>
    </message>
    <message>
        <source>%1 is missing, so its materials are plain grey.</source>
        <translation>Falta %1, así que sus materiales son de un gris liso.</translation>
    </message>
    <message>
        <source>%1 doesn&apos;t blend, and &quot;%2&quot; has a see-through material.</source>
        <translation>%1 no mezcla, y «%2» tiene un material translúcido.</translation>
    </message>
    <message>
        <source>So it may not look as it does in its author&apos;s tool.</source>
        <translation>Así que puede no verse como en la herramienta de su autor.</translation>
    </message>
    <message>
        <source>If that matters, bake the look into its base texture, and export it again with its files.</source>
        <translation>Si importa, hornea el aspecto en su textura base y vuelve a exportarlo con sus archivos.</translation>
    </message>
    <message>
        <source>GL blends only when it is told to, so that material is drawn solid.</source>
        <translation>GL solo mezcla cuando se le pide, así que ese material se dibuja opaco.</translation>
    </message>
    <message>
        <source>Add a Blend node to the pass&apos;s chain.</source>
        <translation>Añade un nodo Mezcla a la cadena de la pasada.</translation>
    </message>
    <message>
        <source>%1 blends %2 by its alpha, and its contents were blended by alpha already.</source>
        <translation>%1 mezcla %2 por su alfa, y su contenido ya se había mezclado por alfa.</translation>
    </message>
    <message>
        <source>Blend it as premultiplied</source>
        <translation>Mezclarlo como premultiplicado</translation>
    </message>
    <message>
        <source>%1 tests the stencil&apos;s bits %2, which the write mask of %3 keeps it from clearing.</source>
        <translation>%1 prueba los bits %2 del stencil, que la máscara de escritura de %3 le impide borrar.</translation>
    </message>
    <message>
        <source>A framebuffer keeps its contents, so the picture depends on earlier frames.</source>
        <translation>Un framebuffer conserva su contenido, así que la imagen depende de fotogramas anteriores.</translation>
    </message>
    <message>
        <source>Clamp depth</source>
        <translation>Acotar la profundidad</translation>
    </message>
    <message>
        <source>The near or far plane cuts into the volume that %1 counts on failing the depth test.</source>
        <translation>El plano cercano o el lejano corta el volumen que %1 cuenta al fallar la prueba de profundidad.</translation>
    </message>
    <message>
        <source>%1 starts counting at %2, and %3 passes for whatever isn&apos;t 0.</source>
        <translation>%1 empieza a contar en %2, y %3 pasa con todo lo que no sea 0.</translation>
    </message>
    <message>
        <source>The faces that are cut off go uncounted, so the count is wrong behind them.</source>
        <translation>Las caras recortadas no se cuentan, así que la cuenta es errónea en su lugar.</translation>
    </message>
    <message>
        <source>Clamp depth, or move the far plane beyond the volume.</source>
        <translation>Acota la profundidad, o aleja el plano lejano más allá del volumen.</translation>
    </message>
    <message>
        <source>So it passes outside the shape too.</source>
        <translation>Así que también pasa fuera de la figura.</translation>
    </message>
    <message>
        <source>Clear the stencil to 0, or test against the value that it is cleared to.</source>
        <translation>Borra el stencil a 0, o compara con el valor al que se borra.</translation>
    </message>
    <message>
        <source>So what is half see-through comes out too faint, or with a dark fringe.</source>
        <translation>Así que lo semitransparente sale demasiado tenue, o con un borde oscuro.</translation>
    </message>
    <message>
        <source>Blend into it with alpha factors ONE and ONE_MINUS_SRC_ALPHA, and blend it out with the source factor ONE.</source>
        <translation>Mezcla en él con los factores de alfa ONE y ONE_MINUS_SRC_ALPHA, y al usarlo mezcla con el factor de origen ONE.</translation>
    </message>
    <message>
        <source>Use one of the bits 0x01 to 0x80. If all are taken, count with INCR.</source>
        <translation>Usa uno de los bits de 0x01 a 0x80. Si están todos ocupados, cuenta con INCR.</translation>
    </message>
    <message>
        <source>%1 clears it to %2, and it could pass after a clear to 0.</source>
        <translation>%1 lo borra a %2, y podría pasar tras un borrado a 0.</translation>
    </message>
    <message>
        <source>%1 wipes marks with which it could pass.</source>
        <translation>%1 borra marcas con las que podría pasar.</translation>
    </message>
    <message>
        <source>That rests on the page&apos;s %1 excerpts of code being one frame.</source>
        <translation>Eso depende de que los %1 fragmentos de código de la página sean un solo fotograma.</translation>
    </message>
    <message>
        <source>mat4.%1 has the arguments of gl-matrix 1, and only those of later versions are read.</source>
        <translation>mat4.%1 tiene los argumentos de gl-matrix 1, y solo se leen los de versiones posteriores.</translation>
    </message>
    <message>
        <source>For another language or library, capture the running program with apitrace, and import a frame of its dump</source>
        <translation>Para otro lenguaje o biblioteca, captura el programa en marcha con apitrace e importa un fotograma de su volcado</translation>
    </message>
    <message>
        <source>no OpenGL call was found in this text, outside comments. Frisket reads calls such as glStencilFunc(GL_EQUAL, 1, 0xFF) or gl.stencilFunc(gl.EQUAL, 1, 0xFF).</source>
        <translation>no se encontró ninguna llamada a OpenGL en este texto, fuera de los comentarios. Frisket lee llamadas como glStencilFunc(GL_EQUAL, 1, 0xFF) o gl.stencilFunc(gl.EQUAL, 1, 0xFF).</translation>
    </message>
    <message>
        <source>What draws: software, window, or part of a renderer&apos;s name.</source>
        <translation>Qué dibuja: software, window o parte del nombre de un renderizador.</translation>
    </message>
    <message>
        <source>Names the renderer that commands draw with.</source>
        <translation>Nombra el renderizador con el que dibujan los comandos.</translation>
    </message>
    <message>
        <source>The preview was drawn by %1</source>
        <translation>La vista previa la dibujó %1</translation>
    </message>
    <message>
        <source>About Frisket</source>
        <translation>Acerca de Frisket</translation>
    </message>
    <message>
        <source>Frisket %1, under the MIT licence

Picture: %2
Lessons and marks: %3
Qt %4 on %5</source>
        <translation>Frisket %1, con licencia MIT

Imagen: %2
Lecciones y notas: %3
Qt %4 sobre %5</translation>
    </message>
    <message>
        <source>%1: this build has no SVG module, so the name must end in .png</source>
        <translation>%1: esta compilación no tiene el módulo SVG, así que el nombre debe acabar en .png</translation>
    </message>
    <message>
        <source>(this driver keeps more digits than are shown)</source>
        <translation>(este controlador guarda más cifras de las que se muestran)</translation>
    </message>
    <message>
        <source>it is not whole and valid glTF 2.0 (%1)</source>
        <translation>no es glTF 2.0 completo y válido (%1)</translation>
    </message>
    <message>
        <source>colours or textures that are given face by face</source>
        <translation>colores o texturas dados cara por cara</translation>
    </message>
    <message>
        <source>curves and curved surfaces</source>
        <translation>curvas y superficies curvas</translation>
    </message>
    <message>
        <source>It doesn&apos;t define the material %1, which is plain grey.</source>
        <translation>No define el material %1, que queda de un gris liso.</translation>
    </message>
    <message>
        <source>%1 counts faces that fail the depth test, but &quot;%2&quot; has no caps.</source>
        <translation>%1 cuenta las caras que fallan la prueba de profundidad, pero «%2» no tiene tapas.</translation>
    </message>
    <message>
        <source>a window&apos;s renderer needs a display, and DISPLAY is not set</source>
        <translation>el renderizador de una ventana necesita una pantalla, y DISPLAY no está definida</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available. Install your graphics card&apos;s driver.</source>
        <translation>OpenGL 3.3 no está disponible. Instala el controlador de tu tarjeta gráfica.</translation>
    </message>
    <message>
        <source>no renderer is &quot;%1&quot;. This machine has: %2</source>
        <translation>ningún renderizador es «%1». Esta máquina tiene: %2</translation>
    </message>
    <message>
        <source>verifying needs Chromium, Chrome or Edge, and none is on PATH or in its usual place. FRISKET_BROWSER can name one</source>
        <translation>para verificar hace falta Chromium, Chrome o Edge, y ninguno está en PATH ni en su lugar habitual. FRISKET_BROWSER puede indicar uno</translation>
    </message>
    <message>
        <source>%1: the build left no program here</source>
        <translation>%1: la compilación no dejó ningún programa aquí</translation>
    </message>
    <message>
        <source>%1 wrote no screenshot into %2. A snap or Flatpak can&apos;t see that folder: set TMPDIR to one in your home, or FRISKET_BROWSER to another browser</source>
        <translation>%1 no escribió ninguna captura en %2. Un snap o Flatpak no ve esa carpeta: pon en TMPDIR una de tu carpeta personal, o en FRISKET_BROWSER otro navegador</translation>
    </message>
    <message>
        <source>--patience: expected seconds such as 30, found &quot;%1&quot;</source>
        <translation>--patience: se esperaban segundos, como 30, y se encontró &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--trace: %1 exists, and is no .trace file</source>
        <translation>--trace: %1 existe y no es un archivo .trace</translation>
    </message>
    <message>
        <source>Runs a program under apitrace, and turns one of its frames into a graph.</source>
        <translation>Ejecuta un programa con apitrace y convierte uno de sus fotogramas en un grafo.</translation>
    </message>
    <message>
        <source>Keep the trace, as this file.</source>
        <translation>Conservar la traza en este archivo.</translation>
    </message>
    <message>
        <source>With --frame: the seconds to wait for each next frame (30).</source>
        <translation>Con --frame: los segundos que se espera cada fotograma siguiente (30).</translation>
    </message>
    <message>
        <source>The trace&apos;s frame, counted in swaps from 0 (the last).</source>
        <translation>El fotograma de la traza, contado en intercambios desde 0 (el último).</translation>
    </message>
    <message>
        <source>--frame: expected a whole number from 0, found &quot;%1&quot;</source>
        <translation>--frame: se esperaba un número entero desde 0 y se encontró &quot;%1&quot;</translation>
    </message>
    <message>
        <source>call %1</source>
        <translation>llamada %1</translation>
    </message>
    <message>
        <source>Frame %1, at %2x%3.</source>
        <translation>Fotograma %1, a %2x%3.</translation>
    </message>
    <message>
        <source>Lists the GL calls to change in a captured program, for it to draw the edited graph.</source>
        <translation>Enumera las llamadas de GL que hay que cambiar en un programa capturado para que dibuje el grafo editado.</translation>
    </message>
    <message>
        <source>--frame is for a .trace file</source>
        <translation>--frame es para un archivo .trace</translation>
    </message>
    <message>
        <source>Turns a listing of GL calls, or an apitrace file, into a graph, and diagnoses it.</source>
        <translation>Convierte un listado de llamadas de GL, o un archivo de apitrace, en un grafo y lo diagnostica.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>The graph was not compared with apitrace&apos;s replay.</source>
        <translation>El grafo no se comparó con la reproducción de apitrace.</translation>
    </message>
    <message>
        <source>As captured, the graph agreed with apitrace&apos;s replay in colour on %1% of the pixels, and in stencil on %2%.</source>
        <translation>Al capturarse, el grafo coincidía con la reproducción de apitrace en el color del %1% de los píxeles, y en el stencil del %2%.</translation>
    </message>
    <message>
        <source>As captured, the graph agreed with apitrace&apos;s replay in colour on %1% of the pixels.</source>
        <translation>Al capturarse, el grafo coincidía con la reproducción de apitrace en el color del %1% de los píxeles.</translation>
    </message>
    <message>
        <source>So the graph&apos;s other findings may not hold for the program, and are only notes.</source>
        <translation>Así que los demás hallazgos del grafo pueden no valer para el programa, y son solo notas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a samplerCube, which takes an image six times as high as it is wide.</source>
        <translation>&quot;%1&quot; es un samplerCube, que necesita una imagen seis veces más alta que ancha.</translation>
    </message>
    <message>
        <source>the page has no sRGB images</source>
        <translation>la página no tiene imágenes sRGB</translation>
    </message>
    <message>
        <source>the page has no cube maps</source>
        <translation>la página no tiene mapas cúbicos</translation>
    </message>
    <message>
        <source>%1 is left out: a graph has nothing for it.</source>
        <translation>Se omite %1: un grafo no tiene nada equivalente.</translation>
    </message>
    <message>
        <source>The program asks for no stencil buffer, so its window may have none. The graph, like apitrace&apos;s replay, has one. Set the scene&apos;s stencil bits to 0 to see the difference.</source>
        <translation>El programa no pide un búfer de stencil, así que su ventana puede no tenerlo. El grafo, como la reproducción de apitrace, sí lo tiene. Pon a 0 los bits de stencil de la escena para ver la diferencia.</translation>
    </message>
    <message>
        <source>The texture for %1 is left out, as a graph has none of its kind.</source>
        <translation>Se omite la textura de %1, pues un grafo no tiene ninguna de su clase.</translation>
    </message>
    <message>
        <source>What this program draws is left out: %1.</source>
        <translation>Se omite lo que dibuja este programa: %1.</translation>
    </message>
    <message>
        <source>A mesh has no room for these attributes: %1.</source>
        <translation>Una malla no tiene sitio para estos atributos: %1.</translation>
    </message>
    <message>
        <source>This texture&apos;s filter needs mipmaps that it lacks, so GL reads black.</source>
        <translation>El filtro de esta textura necesita mipmaps que no tiene, así que GL lee negro.</translation>
    </message>
    <message>
        <source>The graph doesn&apos;t draw this texture. It has a picture of it, from apitrace&apos;s replay.</source>
        <translation>El grafo no dibuja esta textura. Tiene una imagen suya, tomada de la reproducción de apitrace.</translation>
    </message>
    <message>
        <source>What GL draws into this texture is left out.</source>
        <translation>Se omite lo que GL dibuja en esta textura.</translation>
    </message>
    <message>
        <source>These pixels are left out, as their format or their size can&apos;t be read.</source>
        <translation>Se omiten estos píxeles, pues no se puede leer su formato o su tamaño.</translation>
    </message>
    <message>
        <source>An image has 8 bits a channel, from 0 to 1, which this texture&apos;s format goes beyond.</source>
        <translation>Una imagen tiene 8 bits por canal, de 0 a 1, y el formato de esta textura va más allá.</translation>
    </message>
    <message>
        <source>The graph&apos;s cube map is only 1,024 pixels a side.</source>
        <translation>El mapa cúbico del grafo solo tiene 1024 píxeles de lado.</translation>
    </message>
    <message>
        <source>the same, but after call %1</source>
        <translation>lo mismo, pero tras la llamada %1</translation>
    </message>
    <message>
        <source>this graph was not captured from a program</source>
        <translation>este grafo no se capturó de un programa</translation>
    </message>
    <message>
        <source>%1, for call %2:</source>
        <translation>%1, para la llamada %2:</translation>
    </message>
    <message>
        <source>The graph makes the calls that were captured.</source>
        <translation>El grafo hace las llamadas que se capturaron.</translation>
    </message>
    <message>
        <source>frame %1 neither clears nor draws with anything that a graph has.</source>
        <translation>el fotograma %1 no borra ni dibuja con nada que tenga un grafo.</translation>
    </message>
    <message>
        <source>The graph could not be compared with a replay: %1</source>
        <translation>No se pudo comparar el grafo con una reproducción: %1</translation>
    </message>
    <message>
        <source>call %1: the frame goes over the limit of 15 million vertices</source>
        <translation>llamada %1: el fotograma supera el límite de 15 millones de vértices</translation>
    </message>
    <message>
        <source>The material changes within a primitive, and the last one stands in for all.</source>
        <translation>El material cambia dentro de una primitiva, y el último sustituye a todos.</translation>
    </message>
    <message>
        <source>call %1: its display lists go over the limit of 100 million calls</source>
        <translation>llamada %1: sus listas de visualización superan el límite de 100 millones de llamadas</translation>
    </message>
    <message>
        <source>%1 gives GL_%2.</source>
        <translation>%1 da GL_%2.</translation>
    </message>
    <message>
        <source>A graph has nothing for these arguments of %1.</source>
        <translation>Un grafo no tiene nada equivalente a estos argumentos de %1.</translation>
    </message>
    <message>
        <source>call %1: the frame goes over the limit of 10,000 draws</source>
        <translation>llamada %1: el fotograma supera el límite de 10 000 dibujos</translation>
    </message>
    <message>
        <source>no context is current at the frame&apos;s end. If the program uses EGL, trace it with --api egl</source>
        <translation>no hay ningún contexto activo al final del fotograma. Si el programa usa EGL, trázalo con --api egl</translation>
    </message>
    <message>
        <source>What is drawn into another window or pbuffer is left out.</source>
        <translation>Se omite lo que se dibuja en otra ventana o pbuffer.</translation>
    </message>
    <message>
        <source>this needs apitrace, and there is none on PATH. Install the package apitrace, or get it from https://apitrace.github.io/. FRISKET_APITRACE can name the program</source>
        <translation>esto necesita apitrace, y no está en PATH. Instala el paquete apitrace o descárgalo de https://apitrace.github.io/. FRISKET_APITRACE puede indicar el programa</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>se canceló</translation>
    </message>
    <message>
        <source>apitrace needs an X display, or xvfb-run, and there is neither</source>
        <translation>apitrace necesita una pantalla X o xvfb-run, y no hay ninguno</translation>
    </message>
    <message>
        <source>this is a trace of another API than OpenGL: its frames end with %1</source>
        <translation>esta es una traza de una API distinta de OpenGL: sus fotogramas terminan con %1</translation>
    </message>
    <message>
        <source>apitrace can&apos;t read it: %1</source>
        <translation>apitrace no puede leerlo: %1</translation>
    </message>
    <message>
        <source>it is not a trace</source>
        <translation>no es una traza</translation>
    </message>
    <message>
        <source>it has no whole frame of OpenGL: the program never swaps or flushes</source>
        <translation>no tiene ningún fotograma completo de OpenGL: el programa nunca intercambia ni vacía los búferes</translation>
    </message>
    <message>
        <source>it has no frame %1: its whole frames are 0 to %2</source>
        <translation>no tiene el fotograma %1: sus fotogramas completos van de 0 a %2</translation>
    </message>
    <message>
        <source>this apitrace prints calls in a form that Frisket doesn&apos;t know</source>
        <translation>este apitrace escribe las llamadas de una forma que Frisket no conoce</translation>
    </message>
    <message>
        <source>apitrace&apos;s replay gave no picture. %1</source>
        <translation>la reproducción de apitrace no dio ninguna imagen. %1</translation>
    </message>
    <message>
        <source>%1: there is no such program</source>
        <translation>%1: no existe ese programa</translation>
    </message>
    <message>
        <source>%1 never drew: it made no OpenGL context current.</source>
        <translation>%1 nunca dibujó: no activó ningún contexto de OpenGL.</translation>
    </message>
    <message>
        <source>A texture from a file, with mipmaps. Its bottom row is at v = 0. A samplerCube reads it as six squares: from the bottom up, +X, -X, +Y, -Y, +Z and -Z.</source>
        <translation>Una textura de un archivo, con mipmaps. Su fila inferior está en v = 0. Un samplerCube la lee como seis cuadrados: de abajo arriba, +X, -X, +Y, -Y, +Z y -Z.</translation>
    </message>
    <message>
        <source>Above 1, slanted surfaces stay sharper, in a way that each driver chooses.</source>
        <translation>Por encima de 1, las superficies inclinadas quedan más nítidas, del modo que elija cada controlador.</translation>
    </message>
    <message>
        <source>The filter where a texel is larger than a pixel.</source>
        <translation>El filtro donde un téxel es mayor que un píxel.</translation>
    </message>
    <message>
        <source>The wrap along v.</source>
        <translation>La repetición a lo largo de v.</translation>
    </message>
    <message>
        <source>Decodes an image&apos;s colours from sRGB (glTexImage2D).</source>
        <translation>Decodifica los colores de una imagen desde sRGB (glTexImage2D).</translation>
    </message>
    <message>
        <source>Vertex Arrays</source>
        <translation>Arrays de vértices</translation>
    </message>
    <message>
        <source>The first primitive of a GLB file, with its vertices exactly as they are stored, as a capture writes them. Its attributes _EXTRA0 to _EXTRA11 feed a Program as extra0 to extra11.</source>
        <translation>La primera primitiva de un archivo GLB, con sus vértices tal como están guardados, según los escribe una captura. Sus atributos _EXTRA0 a _EXTRA11 alimentan un Programa como extra0 a extra11.</translation>
    </message>
    <message>
        <source>-o and --trace name the same file</source>
        <translation>-o y --trace nombran el mismo archivo</translation>
    </message>
    <message>
        <source>glUniform gives GL_INVALID_OPERATION, as %1 has another size or type.</source>
        <translation>glUniform da GL_INVALID_OPERATION, porque %1 tiene otro tamaño o tipo.</translation>
    </message>
    <message>
        <source>with only the camera&apos;s view as the modelview</source>
        <translation>con solo la vista de la cámara como modelview</translation>
    </message>
    <message>
        <source>its place in the graph&apos;s world: %1</source>
        <translation>su lugar en el mundo del grafo: %1</translation>
    </message>
    <message>
        <source>A replay gives its window a size during frame 0, so it may be the replay&apos;s picture that is wrong. Try a later frame.</source>
        <translation>Una reproducción da tamaño a su ventana durante el fotograma 0, así que la imagen errónea puede ser la suya. Pruebe un fotograma posterior.</translation>
    </message>
    <message>
        <source>%1 gives GL_INVALID_OPERATION, as the core profile needs a vertex array object.</source>
        <translation>%1 da GL_INVALID_OPERATION, porque el perfil core necesita un objeto de arrays de vértices.</translation>
    </message>
    <message>
        <source>%1 gives GL_INVALID_OPERATION between glBegin and glEnd.</source>
        <translation>%1 da GL_INVALID_OPERATION entre glBegin y glEnd.</translation>
    </message>
    <message>
        <source>its first primitive is no list of points, lines or triangles</source>
        <translation>su primera primitiva no es una lista de puntos, líneas o triángulos</translation>
    </message>
    <message>
        <source>For header and vulkan: the effect&apos;s namespace, and the header&apos;s name (%1).</source>
        <translation>Para header y vulkan: el espacio de nombres del efecto y el nombre de la cabecera (%1).</translation>
    </message>
    <message>
        <source>a header has no location left for extra11</source>
        <translation>a una cabecera no le queda ubicación para extra11</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can&apos;t be a namespace. Give up to 64 ASCII letters, digits and _, with a letter first, that are no word of C++ or of the demo</source>
        <translation>«%1» no puede ser un espacio de nombres. Escribe hasta 64 letras ASCII, dígitos y _, con una letra al principio, que no formen una palabra de C++ ni de la demo</translation>
    </message>
    <message>
        <source>this target can&apos;t carry a program or its inputs from round to round</source>
        <translation>este destino no puede pasar un programa ni sus entradas de una ronda a otra</translation>
    </message>
    <message>
        <source>this target can&apos;t read one image both flat and as a cube map</source>
        <translation>este destino no puede leer una misma imagen como plana y como mapa cúbico</translation>
    </message>
    <message>
        <source>One C++17 header, OpenGL 3.3</source>
        <translation>Una cabecera de C++17, OpenGL 3.3</translation>
    </message>
    <message>
        <source>C++ with GLFW, Vulkan 1.3</source>
        <translation>C++ con GLFW, Vulkan 1.3</translation>
    </message>
    <message>
        <source>a flat input comes from a triangle&apos;s first vertex in Vulkan, and from its last in GL</source>
        <translation>una entrada flat viene del primer vértice del triángulo en Vulkan, y del último en GL</translation>
    </message>
    <message>
        <source>this target has no row_major matrices</source>
        <translation>este destino no tiene matrices row_major</translation>
    </message>
    <message>
        <source>in GLSL for Vulkan: %1</source>
        <translation>en GLSL para Vulkan: %1</translation>
    </message>
    <message>
        <source>Vulkan&apos;s blits have no scissor</source>
        <translation>las copias de Vulkan no tienen tijera</translation>
    </message>
    <message>
        <source>Vulkan can&apos;t blit into samples</source>
        <translation>Vulkan no puede copiar a un búfer con muestras</translation>
    </message>
    <message>
        <source>Vulkan converts between sRGB and linear colour in a blit, and GL doesn&apos;t</source>
        <translation>Vulkan convierte entre sRGB y color lineal al copiar, y GL no</translation>
    </message>
    <message>
        <source>Vulkan&apos;s borders are black, white or transparent black</source>
        <translation>los bordes de Vulkan son negros, blancos o negros transparentes</translation>
    </message>
    <message>
        <source>Vulkan can&apos;t make mipmaps of depth</source>
        <translation>Vulkan no puede crear mipmaps de profundidad</translation>
    </message>
    <message>
        <source>in Vulkan, %1 must have a texture of its own kind</source>
        <translation>en Vulkan, %1 debe tener una textura de su propio tipo</translation>
    </message>
    <message>
        <source>its shader has no output for %1, which GL and Vulkan leave undefined</source>
        <translation>su shader no tiene salida para %1, lo que GL y Vulkan dejan indefinido</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can&apos;t be exposed; this node offers %2</source>
        <translation>«%1» no se puede exponer; este nodo ofrece %2</translation>
    </message>
    <message>
        <source>If it did draw, try a newer apitrace: 11.1 misses a program that loads libGLX itself, as recent versions of GLFW do.</source>
        <translation>Si sí dibujó, prueba un apitrace más reciente: el 11.1 no ve un programa que carga libGLX por sí mismo, como hacen las versiones recientes de GLFW.</translation>
    </message>
    <message>
        <source>--view: expected color, stencil, depth, overlay or fates, found &quot;%1&quot;</source>
        <translation>--view: se esperaba color, stencil, depth, overlay o fates, y se encontró &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--steps gives a frame for each step, so it goes with neither --frames nor --turntable</source>
        <translation>--steps da un fotograma por paso, así que no va con --frames ni con --turntable</translation>
    </message>
    <message>
        <source>Draws the graph&apos;s second frame into an image, or many into a movie.</source>
        <translation>Dibuja el segundo fotograma del grafo en una imagen, o muchos en un vídeo.</translation>
    </message>
    <message>
        <source>The picture: PNG, PPM, PGM, GIF or MP4.</source>
        <translation>La imagen: PNG, PPM, PGM, GIF o MP4.</translation>
    </message>
    <message>
        <source>What to show: color, stencil, depth, overlay or fates.</source>
        <translation>Qué mostrar: color, stencil, depth, overlay o fates.</translation>
    </message>
    <message>
        <source>Smooth the edges.</source>
        <translation>Suavizar los bordes.</translation>
    </message>
    <message>
        <source>Take the camera once round, in 120 frames or in --frames.</source>
        <translation>Dar una vuelta con la cámara, en 120 fotogramas o en --frames.</translation>
    </message>
    <message>
        <source>Write a frame after each step, at one a second or at --fps.</source>
        <translation>Escribir un fotograma tras cada paso, a uno por segundo o a --fps.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the canvas has the focus. The manual has &lt;a href=&apos;editor.md#canvas&apos;&gt;the mouse on the canvas&lt;/a&gt; and &lt;a href=&apos;editor.md#picture&apos;&gt;in the picture&lt;/a&gt;.</source>
        <translation>Las teclas sin Ctrl funcionan mientras el lienzo tiene el foco. El manual explica &lt;a href=&apos;editor.md#canvas&apos;&gt;el ratón en el lienzo&lt;/a&gt; y &lt;a href=&apos;editor.md#picture&apos;&gt;en la imagen&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Todos los nodos</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>The Selected &amp;Node&apos;s Page</source>
        <translation>La página del &amp;nodo seleccionado</translation>
    </message>
    <message>
        <source>&amp;About Frisket</source>
        <translation>&amp;Acerca de Frisket</translation>
    </message>
    <message>
        <source>Handles to Move</source>
        <translation>Tiradores para mover</translation>
    </message>
    <message>
        <source>Handles to Rotate</source>
        <translation>Tiradores para girar</translation>
    </message>
    <message>
        <source>Handles to Scale</source>
        <translation>Tiradores para escalar</translation>
    </message>
    <message>
        <source>&amp;Grid and Axes</source>
        <translation>&amp;Cuadrícula y ejes</translation>
    </message>
    <message>
        <source>&amp;Smooth the Picture</source>
        <translation>&amp;Suavizar la imagen</translation>
    </message>
    <message>
        <source>Current Step</source>
        <translation>Paso actual</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Ready passes</source>
        <translation>Pasadas listas</translation>
    </message>
    <message>
        <source>Fold or &amp;Unfold</source>
        <translation>Plegar o &amp;desplegar</translation>
    </message>
    <message>
        <source>Fold or Unfold All</source>
        <translation>Plegar o desplegar todo</translation>
    </message>
    <message>
        <source>Nothing feeds only this node, so there is nothing to fold.</source>
        <translation>Nada alimenta solo a este nodo, así que no hay nada que plegar.</translation>
    </message>
    <message>
        <source>Fold or unfold</source>
        <translation>Plegar o desplegar</translation>
    </message>
    <message>
        <source>Apply an effect</source>
        <translation>Aplicar un efecto</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>silenciado</translation>
    </message>
    <message>
        <source>shared with other steps</source>
        <translation>compartido con otros pasos</translation>
    </message>
    <message>
        <source>overridden by a later node</source>
        <translation>anulado por un nodo posterior</translation>
    </message>
    <message>
        <source>writes every channel</source>
        <translation>escribe todos los canales</translation>
    </message>
    <message>
        <source>no stencil test</source>
        <translation>sin prueba de stencil</translation>
    </message>
    <message>
        <source>keeps the stencil</source>
        <translation>conserva el stencil</translation>
    </message>
    <message>
        <source>every bit can be written</source>
        <translation>se pueden escribir todos los bits</translation>
    </message>
    <message>
        <source>tests LESS, and writes</source>
        <translation>prueba LESS, y escribe</translation>
    </message>
    <message>
        <source>draws both faces</source>
        <translation>dibuja ambas caras</translation>
    </message>
    <message>
        <source>no blending</source>
        <translation>sin mezcla</translation>
    </message>
    <message>
        <source>no clipping</source>
        <translation>sin recorte</translation>
    </message>
    <message>
        <source>Earlier nodes of the chain: %1</source>
        <translation>Nodos anteriores de la cadena: %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>A name on each line</source>
        <translation>Un nombre en cada línea</translation>
    </message>
    <message>
        <source>its name must end in one of .%1</source>
        <translation>su nombre debe terminar en uno de .%1</translation>
    </message>
    <message>
        <source>%1 has no part or material named &quot;%2&quot;; its parts are %3</source>
        <translation>%1 no tiene ninguna pieza ni material llamado &quot;%2&quot;; sus piezas son %3</translation>
    </message>
    <message>
        <source>expected pixels such as 1280x720, found &quot;%1&quot;</source>
        <translation>se esperaban píxeles como 1280x720, y se encontró &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 is over the limit of 8,192 pixels a side</source>
        <translation>%1 supera el límite de 8192 píxeles por lado</translation>
    </message>
    <message>
        <source>&quot;%1&quot; depends on a Repeat, so it can&apos;t leave this graph&apos;s steps.</source>
        <translation>&quot;%1&quot; depende de un Repetir, así que no puede salir de los pasos de este grafo.</translation>
    </message>
    <message>
        <source>State, folded: %1 nodes</source>
        <translation>Estado, plegado: %1 nodos</translation>
    </message>
    <message>
        <source>An OBJ, glTF, GLB, FBX, COLLADA, STL or PLY file, with its node transforms, base colours and textures. Its colour multiplies the file&apos;s, and its texture replaces the file&apos;s.</source>
        <translation>Un archivo OBJ, glTF, GLB, FBX, COLLADA, STL o PLY, con las transformaciones de sus nodos, colores base y texturas. Su color multiplica al del archivo, y su textura sustituye a la del archivo.</translation>
    </message>
    <message>
        <source>The file, relative to the graph, or one of Frisket&apos;s own: teapot, king, pawn or engine.</source>
        <translation>El archivo, relativo al grafo, o uno de los de Frisket: teapot, king, pawn o engine.</translation>
    </message>
    <message>
        <source>The names of the file&apos;s nodes, groups or materials to draw. With none, all of it is drawn.</source>
        <translation>Los nombres de los nodos, grupos o materiales del archivo que se dibujan. Sin ninguno, se dibuja todo.</translation>
    </message>
    <message>
        <source>fail: %1
z-fail: %2
pass: %3</source>
        <translation>fallo: %1
fallo z: %2
paso: %3</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Ambient light</source>
        <translation>Luz ambiental</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Anisotropy</source>
        <translation>Anisotropía</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Border colour</source>
        <translation>Color del borde</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Buffers</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>Con tapas</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Constant colour</source>
        <translation>Color constante</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>If depth fails</source>
        <translation>Si falla la profundidad</translation>
    </message>
    <message>
        <source>Depth and stencil</source>
        <translation>Profundidad y stencil</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Destination alpha</source>
        <translation>Alfa de destino</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>Ecuación</translation>
    </message>
    <message>
        <source>Alpha equation</source>
        <translation>Ecuación de alfa</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Caras</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Factor</translation>
    </message>
    <message>
        <source>If stencil fails</source>
        <translation>Si falla el stencil</translation>
    </message>
    <message>
        <source>Far plane</source>
        <translation>Plano lejano</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Alimentación</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Fit to size</source>
        <translation>Ajustar al tamaño</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Campo de visión</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>Fragmento</translation>
    </message>
    <message>
        <source>Fragment file</source>
        <translation>Archivo de fragmento</translation>
    </message>
    <message>
        <source>Front winding</source>
        <translation>Sentido del frente</translation>
    </message>
    <message>
        <source>Geometry file</source>
        <translation>Archivo de geometría</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Iluminado</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Ancho de línea</translation>
    </message>
    <message>
        <source>Magnifying filter</source>
        <translation>Filtro de ampliación</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Near plane</source>
        <translation>Plano cercano</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>Normales</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Only this light</source>
        <translation>Solo esta luz</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operación</translation>
    </message>
    <message>
        <source>If both pass</source>
        <translation>Si pasan ambas</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plano</translation>
    </message>
    <message>
        <source>Point size</source>
        <translation>Tamaño de punto</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>Primitiva</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Replace earlier</source>
        <translation>Sustituir lo anterior</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>En la pantalla</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Brillo especular</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Source alpha</source>
        <translation>Alfa de origen</translation>
    </message>
    <message>
        <source>Decode sRGB</source>
        <translation>Decodificar sRGB</translation>
    </message>
    <message>
        <source>Looks at</source>
        <translation>Mira a</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Light both sides</source>
        <translation>Iluminar ambos lados</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Texture coordinates</source>
        <translation>Coordenadas de textura</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Vértice</translation>
    </message>
    <message>
        <source>Vertex file</source>
        <translation>Archivo de vértice</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Wrap upwards</source>
        <translation>Repetición vertical</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>%1: a GIF or an MP4 needs ffmpeg, which is not on PATH</source>
        <translation>%1: un GIF o un MP4 necesita ffmpeg, que no está en el PATH</translation>
    </message>
    <message>
        <source>%1: a GIF has at most 50 frames a second</source>
        <translation>%1: un GIF tiene como mucho 50 fotogramas por segundo</translation>
    </message>
    <message>
        <source>%1: a GIF&apos;s frames have at most %2 million pixels together</source>
        <translation>%1: los fotogramas de un GIF suman como mucho %2 millones de píxeles</translation>
    </message>
    <message>
        <source>%1: ffmpeg failed: %2</source>
        <translation>%1: ffmpeg falló: %2</translation>
    </message>
    <message>
        <source>Nodes whose colours and widths count, or all.</source>
        <translation>Nodos cuyos colores y anchos cuentan, o all.</translation>
    </message>
    <message>
        <source>Frisket&apos;s .deb, to go into the Gradescope autograder.</source>
        <translation>El .deb de Frisket, para el corrector automático de Gradescope.</translation>
    </message>
    <message>
        <source>the two graphs have different cameras</source>
        <translation>los dos grafos tienen cámaras distintas</translation>
    </message>
    <message>
        <source>Finds where your graph&apos;s picture differs from a goal&apos;s, and the step that makes it so.</source>
        <translation>Encuentra dónde difiere la imagen de tu grafo de la de un objetivo, y el paso que lo causa.</translation>
    </message>
    <message>
        <source>Write a picture with the pixels that differ in red.</source>
        <translation>Escribir una imagen con los píxeles que difieren en rojo.</translation>
    </message>
    <message>
        <source>--column needs --gradebook</source>
        <translation>--column necesita --gradebook</translation>
    </message>
    <message>
        <source>What a score on Gradescope is out of.</source>
        <translation>Sobre cuántos puntos va la nota en Gradescope.</translation>
    </message>
    <message>
        <source>--points: expected a number above 0, found &quot;%1&quot;</source>
        <translation>--points: se esperaba un número mayor que 0, y se encontró &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Marks a folder, a zip or one file of submissions by what they draw.</source>
        <translation>Califica una carpeta, un zip o un archivo de entregas por lo que dibujan.</translation>
    </message>
    <message>
        <source>The folder for the marks, the report and the feedback.</source>
        <translation>La carpeta para las notas, el informe y los comentarios.</translation>
    </message>
    <message>
        <source>Moodle&apos;s grading worksheet or Canvas&apos;s gradebook, to fill in.</source>
        <translation>La hoja de calificaciones de Moodle o el libro de Canvas que se va a rellenar.</translation>
    </message>
    <message>
        <source>The gradebook&apos;s column, if it has several assignments.</source>
        <translation>La columna del libro, si tiene varias tareas.</translation>
    </message>
    <message>
        <source>Mark one student&apos;s files, and write results.json.</source>
        <translation>Calificar los archivos de un estudiante y escribir results.json.</translation>
    </message>
    <message>
        <source>&amp;Write a Lesson…</source>
        <translation>&amp;Escribir una lección…</translation>
    </message>
    <message>
        <source>A new lesson, or one to go on with</source>
        <translation>Una lección nueva, o una que continuar</translation>
    </message>
    <message>
        <source>&amp;Hand In Progress…</source>
        <translation>Entregar el &amp;progreso…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Can&apos;t save the file</source>
        <translation>No se puede guardar el archivo</translation>
    </message>
    <message>
        <source>The details have what each typical mistake would score.</source>
        <translation>Los detalles indican qué nota tendría cada error típico.</translation>
    </message>
    <message>
        <source>&amp;Ready Assignments</source>
        <translation>Tareas &amp;preparadas</translation>
    </message>
    <message>
        <source>&amp;Grade a Class…</source>
        <translation>&amp;Calificar una clase…</translation>
    </message>
    <message>
        <source>&amp;Compare with a Goal…</source>
        <translation>Co&amp;mparar con un objetivo…</translation>
    </message>
    <message>
        <source>The Goal</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Frisket graphs (*.frisket);;All files (*)</source>
        <translation>Grafos de Frisket (*.frisket);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Can&apos;t compare</source>
        <translation>No se puede comparar</translation>
    </message>
    <message>
        <source>What each typical mistake would score:</source>
        <translation>Qué nota tendría cada error típico:</translation>
    </message>
    <message>
        <source>no view shows it, or it is a free constant</source>
        <translation>ninguna vista lo muestra, o es una constante libre</translation>
    </message>
    <message>
        <source>only a hidden view shows it</source>
        <translation>solo lo muestra una vista oculta</translation>
    </message>
    <message>
        <source>Hidden views that were added: %1.</source>
        <translation>Vistas ocultas añadidas: %1.</translation>
    </message>
    <message>
        <source>warning: the solution is the built-in effect %1, which every student can open. These assignments are not in the gallery: %2</source>
        <translation>aviso: la solución es el efecto incorporado %1, que cualquier estudiante puede abrir. Estas tareas no están en la galería: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be exact, but the solution has no such node</source>
        <translation>&quot;%1&quot; debe ser exacto, pero la solución no tiene ese nodo</translation>
    </message>
    <message>
        <source>Views that you can&apos;t see</source>
        <translation>Vistas que no puedes ver</translation>
    </message>
    <message>
        <source>%1, at the ringed pixel: %2</source>
        <translation>%1, en el píxel señalado: %2</translation>
    </message>
    <message>
        <source>Your graph draws what the goal draws, in every view.</source>
        <translation>Tu grafo dibuja lo mismo que el objetivo en todas las vistas.</translation>
    </message>
    <message>
        <source>Your graph is right in the views that you were given, but not in all. Move the camera and the objects, and look for where it goes wrong.</source>
        <translation>Tu grafo es correcto en las vistas que recibiste, pero no en todas. Mueve la cámara y los objetos, y busca dónde falla.</translation>
    </message>
    <message>
        <source>%1: the goal</source>
        <translation>%1: el objetivo</translation>
    </message>
    <message>
        <source>Yours. Red pixels differ from the goal.</source>
        <translation>El tuyo. Los píxeles rojos difieren del objetivo.</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>Feedback: %1</source>
        <translation>Comentarios: %1</translation>
    </message>
    <message>
        <source>%1 of 100</source>
        <translation>%1 de 100</translation>
    </message>
    <message>
        <source>The goal in this file is damaged. Start again from the starter.</source>
        <translation>El objetivo de este archivo está dañado. Empieza de nuevo desde el archivo inicial.</translation>
    </message>
    <message>
        <source>save it as CSV in UTF-8, as the platform gives it</source>
        <translation>guárdalo como CSV en UTF-8, tal como lo da la plataforma</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>unas comillas no se cierran</translation>
    </message>
    <message>
        <source>it lists no student</source>
        <translation>no contiene ningún estudiante</translation>
    </message>
    <message>
        <source>name one of its assignments as the column (--column): %1</source>
        <translation>indica una de sus tareas como columna (--column): %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is worth no points</source>
        <translation>&quot;%1&quot; no vale ningún punto</translation>
    </message>
    <message>
        <source>it is neither Moodle&apos;s grading worksheet nor Canvas&apos;s gradebook</source>
        <translation>no es ni la hoja de calificaciones de Moodle ni el libro de Canvas</translation>
    </message>
    <message>
        <source>it has no column &quot;%1&quot; with a maximum beside it</source>
        <translation>no tiene una columna &quot;%1&quot; con un máximo al lado</translation>
    </message>
    <message>
        <source>The gradebook has no one line for %1, whose mark is %2.</source>
        <translation>El libro de calificaciones no tiene una única línea para %1, cuya nota es %2.</translation>
    </message>
    <message>
        <source>it can&apos;t be opened</source>
        <translation>no se puede abrir</translation>
    </message>
    <message>
        <source>it has more than the limit of 100,000 files</source>
        <translation>supera el límite de 100 000 archivos</translation>
    </message>
    <message>
        <source>it has more than the limit of 5,000 files</source>
        <translation>supera el límite de 5000 archivos</translation>
    </message>
    <message>
        <source>it is over the limit of %1 MiB</source>
        <translation>supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>it goes over the limit of 256 MiB for one student&apos;s zip, or of 2 GiB in all</source>
        <translation>supera el límite de 256 MiB para el zip de un estudiante, o de 2 GiB en total</translation>
    </message>
    <message>
        <source>it is over the limit of 3 zips inside each other</source>
        <translation>supera el límite de 3 zips uno dentro de otro</translation>
    </message>
    <message>
        <source>can&apos;t read the zip: %1</source>
        <translation>no se puede leer el zip: %1</translation>
    </message>
    <message>
        <source>there is no such folder or file</source>
        <translation>no existe esa carpeta o archivo</translation>
    </message>
    <message>
        <source>at least two choices</source>
        <translation>al menos dos opciones</translation>
    </message>
    <message>
        <source>the number of a choice, from 1</source>
        <translation>el número de una opción, desde 1</translation>
    </message>
    <message>
        <source>a step needs either &quot;solution&quot;, &quot;predict&quot;, &quot;question&quot; or &quot;read&quot;</source>
        <translation>un paso necesita &quot;solution&quot;, &quot;predict&quot;, &quot;question&quot; o &quot;read&quot;</translation>
    </message>
    <message>
        <source>Nothing does the job of &quot;%1&quot;, which halves the mark.</source>
        <translation>Nada hace el trabajo de &quot;%1&quot;, lo que reduce la nota a la mitad.</translation>
    </message>
    <message>
        <source>z-pass in place of z-fail</source>
        <translation>z-pass en lugar de z-fail</translation>
    </message>
    <message>
        <source>&quot;%1&quot; muted</source>
        <translation>&quot;%1&quot; silenciado</translation>
    </message>
    <message>
        <source>&quot;%1&quot; before &quot;%2&quot;</source>
        <translation>&quot;%1&quot; antes de &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>To review: identical to %1.</source>
        <translation>Para revisar: idéntico a %1.</translation>
    </message>
    <message>
        <source>To review: a copy of the built-in effect %1.</source>
        <translation>Para revisar: una copia del efecto incorporado %1.</translation>
    </message>
    <message>
        <source>This is the best of %1 files. The others: %2.</source>
        <translation>Es el mejor de %1 archivos. Los demás: %2.</translation>
    </message>
    <message>
        <source>This is the best of its folder&apos;s %1 files.</source>
        <translation>Es el mejor de los %1 archivos de su carpeta.</translation>
    </message>
    <message>
        <source>Of its folder&apos;s %1 files, another is the best.</source>
        <translation>De los %1 archivos de su carpeta, el mejor es otro.</translation>
    </message>
    <message>
        <source>it is not a Frisket graph</source>
        <translation>no es un grafo de Frisket</translation>
    </message>
    <message>
        <source>%1: it has no file to mark</source>
        <translation>%1: no tiene ningún archivo que calificar</translation>
    </message>
    <message>
        <source>The pictures are the same.</source>
        <translation>Las imágenes son iguales.</translation>
    </message>
    <message>
        <source>Pixels that differ: %1 of %2.</source>
        <translation>Píxeles que difieren: %1 de %2.</translation>
    </message>
    <message>
        <source>Pixel %1, %2: %3</source>
        <translation>Píxel %1, %2: %3</translation>
    </message>
    <message>
        <source>It is the same in both.</source>
        <translation>Es igual en ambos.</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>en espejo</translation>
    </message>
    <message>
        <source>flattened</source>
        <translation>aplanado</translation>
    </message>
    <message>
        <source>enlarged</source>
        <translation>agrandado</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>desplazado</translation>
    </message>
    <message>
        <source>was clipped</source>
        <translation>fue recortado</translation>
    </message>
    <message>
        <source>was culled</source>
        <translation>fue eliminado por su cara</translation>
    </message>
    <message>
        <source>failed the scissor test</source>
        <translation>falló la prueba de tijera</translation>
    </message>
    <message>
        <source>was discarded</source>
        <translation>fue descartado</translation>
    </message>
    <message>
        <source>failed the stencil test</source>
        <translation>falló la prueba de stencil</translation>
    </message>
    <message>
        <source>failed the depth test</source>
        <translation>falló la prueba de profundidad</translation>
    </message>
    <message>
        <source>Here your %1 leaves %2 in the stencil; the goal then has %3.</source>
        <translation>Aquí tu paso %1 deja %2 en el stencil; el objetivo tiene entonces %3.</translation>
    </message>
    <message>
        <source>Here the goal&apos;s %1 leaves %3 in the stencil; yours then has %2.</source>
        <translation>Aquí el paso %1 del objetivo deja %3 en el stencil; el tuyo tiene entonces %2.</translation>
    </message>
    <message>
        <source>Here your %1 writes colour; in the goal it writes none.</source>
        <translation>Aquí tu paso %1 escribe color; en el objetivo no escribe ninguno.</translation>
    </message>
    <message>
        <source>Here your %1 writes no colour; in the goal it does.</source>
        <translation>Aquí tu paso %1 no escribe color; en el objetivo sí.</translation>
    </message>
    <message>
        <source>Here the goal&apos;s %1 colours the pixel; nothing of yours does that here.</source>
        <translation>Aquí el paso %1 del objetivo colorea el píxel; nada tuyo hace eso aquí.</translation>
    </message>
    <message>
        <source>Here your %1 colours the pixel; nothing in the goal does that here.</source>
        <translation>Aquí tu paso %1 colorea el píxel; nada en el objetivo hace eso aquí.</translation>
    </message>
    <message>
        <source>Here your %1 is drawn after your %2; in the goal it comes before.</source>
        <translation>Aquí tu paso %1 se dibuja después de tu paso %2; en el objetivo va antes.</translation>
    </message>
    <message>
        <source>Here your %1 hides what is under it; in the goal that shows through.</source>
        <translation>Aquí tu paso %1 oculta lo que hay debajo; en el objetivo eso se transparenta.</translation>
    </message>
    <message>
        <source>Here your %1 is blended; in the goal it hides what is under it.</source>
        <translation>Aquí tu paso %1 se mezcla; en el objetivo oculta lo que hay debajo.</translation>
    </message>
    <message>
        <source>Here your %1 blends this many fragments: %2. In the goal it blends %3.</source>
        <translation>Aquí tu paso %1 mezcla esta cantidad de fragmentos: %2. En el objetivo mezcla %3.</translation>
    </message>
    <message>
        <source>Here your %1 %2; in the goal it %3.</source>
        <translation>Aquí tu paso %1 %2; en el objetivo %3.</translation>
    </message>
    <message>
        <source>Your %1 wrote that depth.</source>
        <translation>Tu paso %1 escribió esa profundidad.</translation>
    </message>
    <message>
        <source>It stands elsewhere, or has another size.</source>
        <translation>Está en otro sitio o tiene otro tamaño.</translation>
    </message>
    <message>
        <source>It shows a back face, and the goal a front face.</source>
        <translation>Muestra una cara trasera, y el objetivo una frontal.</translation>
    </message>
    <message>
        <source>It shows a front face, and the goal a back face.</source>
        <translation>Muestra una cara frontal, y el objetivo una trasera.</translation>
    </message>
    <message>
        <source>Another of its triangles is the last to pass.</source>
        <translation>El último en pasar es otro de sus triángulos.</translation>
    </message>
    <message>
        <source>It is lit otherwise.</source>
        <translation>Está iluminado de otra manera.</translation>
    </message>
    <message>
        <source>The fragments are alike, but are written otherwise.</source>
        <translation>Los fragmentos son iguales, pero se escriben de otra manera.</translation>
    </message>
    <message>
        <source>Nothing in the frame colours this pixel, so it is left from the frame before.</source>
        <translation>Nada en el fotograma colorea este píxel, así que queda del fotograma anterior.</translation>
    </message>
    <message>
        <source>Here your %1 passed, as in the goal, but the colour is another.</source>
        <translation>Aquí tu paso %1 pasó, como en el objetivo, pero el color es otro.</translation>
    </message>
    <message>
        <source>Here your %1 leaves the colour %2; in the goal it leaves %3.</source>
        <translation>Aquí tu paso %1 deja el color %2; en el objetivo deja %3.</translation>
    </message>
    <message>
        <source>Your %1 reads pixel %2, %3 of %4, which differs.</source>
        <translation>Tu paso %1 lee el píxel %2, %3 de %4, que difiere.</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>El tuyo: %1</translation>
    </message>
    <message>
        <source>The goal: %1</source>
        <translation>El objetivo: %1</translation>
    </message>
    <message>
        <source>Here the stencil is left from the frame before.</source>
        <translation>Aquí el stencil queda del fotograma anterior.</translation>
    </message>
    <message>
        <source>%1: not a TGA image of up to 8,192 pixels a side</source>
        <translation>%1: no es una imagen TGA de hasta 8192 píxeles por lado</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: a page has at most 4 switches</source>
        <translation>&quot;%1&quot;: una página tiene como mucho 4 interruptores</translation>
    </message>
    <message>
        <source>with %1 switched off: %2</source>
        <translation>con %1 desactivado: %2</translation>
    </message>
</context>
<context>
    <name>frisket::Transport</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Time in seconds</source>
        <translation>Tiempo en segundos</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Play or pause (%1)</source>
        <translation>Reproducir o pausar (%1)</translation>
    </message>
</context>
<context>
    <name>frisket::ViewBar</name>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Stencil</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Stencil on colour</source>
        <translation>Stencil sobre color</translation>
    </message>
    <message>
        <source>All bits</source>
        <translation>Todos los bits</translation>
    </message>
    <message>
        <source>Bit %1</source>
        <translation>Bit %1</translation>
    </message>
    <message>
        <source>The buffer to show</source>
        <translation>El búfer que se muestra</translation>
    </message>
    <message>
        <source>The buffer to show beside it</source>
        <translation>El búfer que se muestra al lado</translation>
    </message>
    <message>
        <source>Nothing beside</source>
        <translation>Nada al lado</translation>
    </message>
    <message>
        <source>The colour&apos;s channel</source>
        <translation>El canal de color</translation>
    </message>
    <message>
        <source>The stencil&apos;s bit plane</source>
        <translation>El plano de bits del stencil</translation>
    </message>
    <message>
        <source>Fates</source>
        <translation>Destinos</translation>
    </message>
    <message>
        <source>Show where the selected pass&apos;s fragments passed, and what stopped the rest.</source>
        <translation>Muestra dónde pasaron los fragmentos de la pasada seleccionada y qué detuvo al resto.</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Luces</translation>
    </message>
    <message>
        <source>Show the scene&apos;s lights, to drag them.</source>
        <translation>Muestra las luces de la escena, para arrastrarlas.</translation>
    </message>
    <message>
        <source>The framebuffer to show</source>
        <translation>El framebuffer que se muestra</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Choose the values that are shown as black and as white.</source>
        <translation>Elige los valores que se muestran como negro y como blanco.</translation>
    </message>
    <message>
        <source>The value that is shown as black</source>
        <translation>El valor que se muestra como negro</translation>
    </message>
    <message>
        <source>The value that is shown as white</source>
        <translation>El valor que se muestra como blanco</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Set the range to the least and the greatest value that is there.</source>
        <translation>Ajusta el rango al menor y al mayor valor presentes.</translation>
    </message>
    <message>
        <source>What the step draws into</source>
        <translation>Donde dibuja el paso</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>La ventana</translation>
    </message>
</context>
<context>
    <name>frisket::Viewport</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>Up to: %1</source>
        <translation>Hasta: %1</translation>
    </message>
    <message>
        <source>Fragments of: %1</source>
        <translation>Fragmentos de: %1</translation>
    </message>
    <message>
        <source>A loop runs to its bound, so the picture is drawn small.</source>
        <translation>Un bucle llega a su límite, así que la imagen se dibuja en pequeño.</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 muestras</translation>
    </message>
    <message>
        <source>There is no stencil buffer.</source>
        <translation>No hay búfer de stencil.</translation>
    </message>
    <message>
        <source>There is no depth buffer.</source>
        <translation>No hay búfer de profundidad.</translation>
    </message>
    <message>
        <source>The fragments of %1 are in: %2</source>
        <translation>Los fragmentos de %1 están en: %2</translation>
    </message>
    <message>
        <source>Part: %1</source>
        <translation>Pieza: %1</translation>
    </message>
</context>
<context>
    <name>frisket::ViewportInput</name>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>Mover la cámara</translation>
    </message>
</context>
</TS>
