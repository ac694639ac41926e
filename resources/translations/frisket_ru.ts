<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Criteria</name>
    <message>
        <source>An object crossing the mirror</source>
        <translation>Объект пересекает зеркало</translation>
    </message>
    <message>
        <source>An object moved</source>
        <translation>Объект сдвинут</translation>
    </message>
    <message>
        <source>From the camera</source>
        <translation>Из камеры</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>Сбоку</translation>
    </message>
    <message>
        <source>From low down</source>
        <translation>С низкой точки</translation>
    </message>
    <message>
        <source>From below</source>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>At a later time</source>
        <translation>В более поздний момент</translation>
    </message>
    <message>
        <source>From inside a shadow</source>
        <translation>Изнутри тени</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>Сзади</translation>
    </message>
    <message>
        <source>From the other side</source>
        <translation>С другой стороны</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>From close up</source>
        <translation>Вблизи</translation>
    </message>
    <message>
        <source>From far off</source>
        <translation>Издали</translation>
    </message>
    <message>
        <source>An object elsewhere</source>
        <translation>Объект в другом месте</translation>
    </message>
    <message>
        <source>Much later</source>
        <translation>Намного позже</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>What the stencil is</source>
        <translation>Что такое трафарет</translation>
    </message>
    <message>
        <source>Beside its colour and depth, each pixel holds a small number, 0 to 255: the stencil. Clear sets it to 0. Make the pass &quot;Mark&quot; write its ref, 1, wherever the window is drawn. Set the picture to Stencil to watch.</source>
        <translation>Кроме цвета и глубины, каждый пиксель хранит небольшое число от 0 до 255: трафарет. Очистка записывает в него 0. Сделайте так, чтобы проход «Пометить» записывал свой ref, 1, везде, где рисуется окно. Чтобы это увидеть, переключите изображение на «Трафарет».</translation>
    </message>
    <message>
        <source>A later pass can test that number, and drop its fragments where the test fails. Make &quot;Draw&quot; show the ring only where the stencil is 1.</source>
        <translation>Следующий проход может проверить это число и отбросить фрагменты там, где тест не пройден. Пусть «Рисовать» показывает кольцо только там, где в трафарете 1.</translation>
    </message>
    <message>
        <source>The ring covers the circled pixel. What becomes of its fragments there?</source>
        <translation>Кольцо покрывает обведённый пиксель. Что там происходит с его фрагментами?</translation>
    </message>
    <message>
        <source>A mark needn&apos;t be seen. Keep it in the stencil, but stop the window from drawing any colour.</source>
        <translation>Метке не обязательно быть видимой. Оставьте её в трафарете, но запретите окну рисовать цвет.</translation>
    </message>
    <message>
        <source>The Stencil Op node says what happens to the stored number.</source>
        <translation>Узел «Операция трафарета» задаёт, что происходит с хранимым числом.</translation>
    </message>
    <message>
        <source>Its third value, pass, applies when every test passes. Set that to REPLACE.</source>
        <translation>Его третье значение, pass, действует, когда пройдены все тесты. Поставьте там REPLACE.</translation>
    </message>
    <message>
        <source>Look at the Stencil Func node that feeds &quot;Draw&quot;.</source>
        <translation>Посмотрите на узел «Функция трафарета» перед проходом «Рисовать».</translation>
    </message>
    <message>
        <source>Set func to EQUAL and ref to 1.</source>
        <translation>Задайте func = EQUAL и ref = 1.</translation>
    </message>
    <message>
        <source>Is the pixel inside the window?</source>
        <translation>Находится ли пиксель внутри окна?</translation>
    </message>
    <message>
        <source>Outside the window the stencil is still 0.</source>
        <translation>Вне окна в трафарете по-прежнему 0.</translation>
    </message>
    <message>
        <source>The Colour Mask node chooses which channels a pass may write.</source>
        <translation>Узел «Маска цвета» выбирает каналы, в которые проход может писать.</translation>
    </message>
    <message>
        <source>Switch off all four. Alpha alone doesn&apos;t make anything transparent.</source>
        <translation>Выключите все четыре. Одна лишь альфа ничего не делает прозрачным.</translation>
    </message>
    <message>
        <source>Func, ref and mask</source>
        <translation>Func, ref и mask</translation>
    </message>
    <message>
        <source>Three unseen bars hold 1, 2 and 3, from left to right. A fragment passes if (ref &amp; mask) func (stored &amp; mask). Make the sheet show on the middle bar only. The table follows your edits.</source>
        <translation>Три невидимые полосы хранят 1, 2 и 3, слева направо. Фрагмент проходит, если (ref &amp; mask) func (хранимое &amp; mask). Пусть лист будет виден только на средней полосе. Таблица следует за вашими правками.</translation>
    </message>
    <message>
        <source>Now show it on the bars that hold 2 and 3.</source>
        <translation>Теперь покажите его на полосах со значениями 2 и 3.</translation>
    </message>
    <message>
        <source>The mask picks the bits that are compared. Show the sheet on the bars that hold 1 and 3.</source>
        <translation>Маска выбирает сравниваемые биты. Покажите лист на полосах со значениями 1 и 3.</translation>
    </message>
    <message>
        <source>Set func to EQUAL and ref to 2.</source>
        <translation>Задайте func = EQUAL и ref = 2.</translation>
    </message>
    <message>
        <source>GL puts ref on the left of the comparison, and the stored value on the right.</source>
        <translation>GL ставит ref слева от знака сравнения, а хранимое значение справа.</translation>
    </message>
    <message>
        <source>You want 1 &lt; stored. That is LESS with ref 1.</source>
        <translation>Нужно 1 &lt; хранимое. Это LESS с ref 1.</translation>
    </message>
    <message>
        <source>In binary those are 01 and 11. Which bit do they share?</source>
        <translation>В двоичном виде это 01 и 11. Какой бит у них общий?</translation>
    </message>
    <message>
        <source>Set func to EQUAL, ref to 1 and mask to 1.</source>
        <translation>Задайте func = EQUAL, ref = 1 и mask = 1.</translation>
    </message>
    <message>
        <source>The three ops</source>
        <translation>Три операции</translation>
    </message>
    <message>
        <source>A fragment ends in one of three ways: it fails the stencil test, it fails the depth test, or it passes both. Each has its own op. Make &quot;Count&quot; add 1 where the ball can be seen.</source>
        <translation>У фрагмента три исхода: он не проходит тест трафарета, не проходит тест глубины или проходит оба. Для каждого есть своя операция. Пусть «Подсчёт» прибавляет 1 там, где шар виден.</translation>
    </message>
    <message>
        <source>Now add 1 only where the wall hides the ball.</source>
        <translation>Теперь прибавляйте 1 только там, где стена скрывает шар.</translation>
    </message>
    <message>
        <source>Culling is now off. What does the stencil hold at the circled pixel after &quot;Count&quot;?</source>
        <translation>Отбраковка граней теперь выключена. Что хранит трафарет в обведённом пикселе после прохода «Подсчёт»?</translation>
    </message>
    <message>
        <source>With func NEVER, every fragment fails the stencil test and nothing is drawn. Still put 1 wherever the ball would be.</source>
        <translation>При func NEVER ни один фрагмент не проходит тест трафарета, и ничего не рисуется. Всё равно запишите 1 везде, где был бы шар.</translation>
    </message>
    <message>
        <source>The ops are in the order fail, depthFail, pass.</source>
        <translation>Операции идут в порядке fail, depthFail, pass.</translation>
    </message>
    <message>
        <source>Set pass to INCR.</source>
        <translation>Задайте pass = INCR.</translation>
    </message>
    <message>
        <source>A hidden fragment passes the stencil test, and then fails the depth test.</source>
        <translation>Скрытый фрагмент проходит тест трафарета, а затем не проходит тест глубины.</translation>
    </message>
    <message>
        <source>Set depthFail to INCR, and pass back to KEEP.</source>
        <translation>Задайте depthFail = INCR и верните pass = KEEP.</translation>
    </message>
    <message>
        <source>An op runs once for each fragment, not once for each object.</source>
        <translation>Операция выполняется для каждого фрагмента, а не один раз на объект.</translation>
    </message>
    <message>
        <source>Both the near side and the far side of the ball are behind the wall.</source>
        <translation>За стеной находятся и ближняя, и дальняя сторона шара.</translation>
    </message>
    <message>
        <source>Only one of the three ops can run now.</source>
        <translation>Теперь может выполниться только одна из трёх операций.</translation>
    </message>
    <message>
        <source>Set fail to INCR.</source>
        <translation>Задайте fail = INCR.</translation>
    </message>
    <message>
        <source>The floor reflection</source>
        <translation>Отражение в полу</translation>
    </message>
    <message>
        <source>A reflection is the objects drawn a second time, upside down. Make the Scale node mirror them in the floor.</source>
        <translation>Отражение — это объекты, нарисованные второй раз вверх ногами. Пусть узел «Масштаб» отразит их в полу.</translation>
    </message>
    <message>
        <source>The floor hides what is under it. Let the reflection show through.</source>
        <translation>Пол скрывает то, что под ним. Пусть отражение просвечивает.</translation>
    </message>
    <message>
        <source>The ball&apos;s reflection hangs over the floor&apos;s edge. &quot;Mark&quot; has written 1 wherever the floor&apos;s top is seen. Keep the reflection inside that mark.</source>
        <translation>Отражение шара выходит за край пола. Проход «Пометить» записал 1 везде, где виден верх пола. Оставьте отражение внутри этой метки.</translation>
    </message>
    <message>
        <source>Part of the ring is below the floor, so its mirror image rises above it. The stencil cuts only in 2D. Add a Clip Plane to the chain of &quot;Reflection&quot;, to keep what is below the floor.</source>
        <translation>Часть кольца ниже пола, поэтому её отражение поднимается над ним. Трафарет обрезает только в 2D. Добавьте в цепочку прохода «Отражение» узел «Плоскость отсечения», чтобы оставить то, что ниже пола.</translation>
    </message>
    <message>
        <source>The reflection is still lit from above, as if it were a real object under the floor. Mirror the lights too.</source>
        <translation>Отражение всё ещё освещено сверху, словно настоящий объект под полом. Отразите и источники света.</translation>
    </message>
    <message>
        <source>The floor is the plane y = 0.</source>
        <translation>Пол — это плоскость y = 0.</translation>
    </message>
    <message>
        <source>Set the factor to 1, -1, 1.</source>
        <translation>Задайте factor = 1, -1, 1.</translation>
    </message>
    <message>
        <source>The floor&apos;s colour has an alpha of 0.6, but nothing uses it yet.</source>
        <translation>У цвета пола альфа 0.6, но пока она не используется.</translation>
    </message>
    <message>
        <source>Switch the Blend node on.</source>
        <translation>Включите узел «Смешивание».</translation>
    </message>
    <message>
        <source>Look at the Stencil Func node that feeds &quot;Reflection&quot;.</source>
        <translation>Посмотрите на узел «Функция трафарета» перед проходом «Отражение».</translation>
    </message>
    <message>
        <source>Right-click the canvas to add the node, then wire it into Scale.</source>
        <translation>Щёлкните холст правой кнопкой, добавьте узел и подключите его к узлу «Масштаб».</translation>
    </message>
    <message>
        <source>The plane 0, -1, 0, 0 keeps y ≤ 0. It must come before Scale, or it is mirrored too.</source>
        <translation>Плоскость 0, -1, 0, 0 оставляет y ≤ 0. Она должна стоять перед узлом «Масштаб», иначе тоже отразится.</translation>
    </message>
    <message>
        <source>GL fixes a light under the transforms that are in force when it is placed.</source>
        <translation>GL закрепляет источник света с теми преобразованиями, которые действуют в момент его размещения.</translation>
    </message>
    <message>
        <source>Add a Place Lights node after Scale.</source>
        <translation>Добавьте узел «Разместить свет» после узла «Масштаб».</translation>
    </message>
    <message>
        <source>Front and back faces</source>
        <translation>Лицевые и обратные грани</translation>
    </message>
    <message>
        <source>GL keeps one stencil state for front faces and one for back faces; glStencilFuncSeparate sets them apart. Inside the bowl you see back faces. Make those write 2, while the outside still writes 1.</source>
        <translation>GL хранит одно состояние трафарета для лицевых граней и другое для обратных; glStencilFuncSeparate задаёт их порознь. Внутри чаши видны обратные грани. Пусть они записывают 2, а внешняя сторона по-прежнему 1.</translation>
    </message>
    <message>
        <source>What does the stencil hold at the circled pixel after &quot;Draw&quot;?</source>
        <translation>Что хранит трафарет в обведённом пикселе после прохода «Рисовать»?</translation>
    </message>
    <message>
        <source>Now the only call is stencilFuncSeparate(FRONT, LESS, 1, 255). What does a query of STENCIL_BACK_FUNC answer?</source>
        <translation>Теперь единственный вызов — stencilFuncSeparate(FRONT, LESS, 1, 255). Что вернёт запрос STENCIL_BACK_FUNC?</translation>
    </message>
    <message>
        <source>This pass shows only the inside, as the front&apos;s test fails. But WebGL refuses to draw when the faces differ in ref or in a mask. Draw the same picture in a way that WebGL accepts.</source>
        <translation>Этот проход показывает только внутреннюю сторону, так как тест лицевых граней не проходит. Но WebGL отказывается рисовать, если у граней разные ref или маски. Получите то же изображение способом, допустимым в WebGL.</translation>
    </message>
    <message>
        <source>Each Stencil Func node names the faces that it sets.</source>
        <translation>Каждый узел «Функция трафарета» указывает, для каких граней он действует.</translation>
    </message>
    <message>
        <source>Set ref to 2 in the node for BACK.</source>
        <translation>Задайте ref = 2 в узле для BACK.</translation>
    </message>
    <message>
        <source>The pixel looks into the bowl.</source>
        <translation>Этот пиксель смотрит внутрь чаши.</translation>
    </message>
    <message>
        <source>REPLACE writes the ref of the fragment&apos;s own face.</source>
        <translation>REPLACE записывает ref той грани, которой принадлежит фрагмент.</translation>
    </message>
    <message>
        <source>STENCIL_FUNC is the front&apos;s, and STENCIL_BACK_FUNC the back&apos;s. The State panel shows both.</source>
        <translation>STENCIL_FUNC относится к лицевым граням, STENCIL_BACK_FUNC — к обратным. Панель «Состояние» показывает обе.</translation>
    </message>
    <message>
        <source>A call for FRONT leaves the back as a new context has it.</source>
        <translation>Вызов для FRONT оставляет обратные грани такими, как в новом контексте.</translation>
    </message>
    <message>
        <source>The faces may differ in func and in ops.</source>
        <translation>У граней могут различаться func и операции.</translation>
    </message>
    <message>
        <source>Give the front func NEVER, and the same ref as the back.</source>
        <translation>Задайте лицевым граням func NEVER и тот же ref, что у обратных.</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Обводка</translation>
    </message>
    <message>
        <source>An outline is the object drawn again, a little larger and in a flat colour. First make &quot;Draw and mark&quot; write 1 wherever the ring is seen.</source>
        <translation>Обводка — это объект, нарисованный ещё раз, чуть крупнее и одним цветом. Сначала пусть «Рисовать и пометить» записывает 1 везде, где видно кольцо.</translation>
    </message>
    <message>
        <source>The larger copy covers the ring. Keep it off the mark, so that only its rim is left.</source>
        <translation>Увеличенная копия закрывает кольцо. Не пускайте её на метку, чтобы остался только ободок.</translation>
    </message>
    <message>
        <source>What becomes of the fragments of &quot;Outline&quot; at the circled pixel?</source>
        <translation>Что происходит с фрагментами прохода «Обводка» в обведённом пикселе?</translation>
    </message>
    <message>
        <source>The ring is sunk in the floor, and its hidden part shows as solid yellow. Let the floor hide it.</source>
        <translation>Кольцо утоплено в пол, и его скрытая часть видна сплошным жёлтым. Пусть пол её скрывает.</translation>
    </message>
    <message>
        <source>The copy must fail where the stencil is 1.</source>
        <translation>Копия не должна проходить там, где в трафарете 1.</translation>
    </message>
    <message>
        <source>Set func to NOTEQUAL and ref to 1.</source>
        <translation>Задайте func = NOTEQUAL и ref = 1.</translation>
    </message>
    <message>
        <source>The ring itself is seen there.</source>
        <translation>Там видно само кольцо.</translation>
    </message>
    <message>
        <source>So the stencil holds 1.</source>
        <translation>Значит, в трафарете 1.</translation>
    </message>
    <message>
        <source>&quot;Outline&quot; ignores depth.</source>
        <translation>«Обводка» не учитывает глубину.</translation>
    </message>
    <message>
        <source>Switch the test on in its Depth node.</source>
        <translation>Включите тест в её узле «Глубина».</translation>
    </message>
    <message>
        <source>Planar shadows</source>
        <translation>Плоские тени</translation>
    </message>
    <message>
        <source>A planar shadow is the object flattened onto the floor along the light&apos;s rays, and blended dark. Add the node that flattens it to the chain of &quot;Shadow&quot;.</source>
        <translation>Плоская тень — это объект, сплющенный на пол вдоль лучей света и смешанный тёмным цветом. Добавьте в цепочку прохода «Тень» узел, который его сплющит.</translation>
    </message>
    <message>
        <source>The shadow runs off the floor into thin air. The floor has marked itself with 1. Keep the shadow on it.</source>
        <translation>Тень уходит с пола в пустоту. Пол пометил себя единицей. Оставьте тень на нём.</translation>
    </message>
    <message>
        <source>The ring&apos;s top and bottom both land on the floor, so each pixel is darkened more than once. Darken it only once.</source>
        <translation>На пол ложатся и верх, и низ кольца, поэтому каждый пиксель затемняется не один раз. Затемните его только однажды.</translation>
    </message>
    <message>
        <source>What does the stencil hold at the circled pixel after &quot;Shadow&quot;?</source>
        <translation>Что хранит трафарет в обведённом пикселе после прохода «Тень»?</translation>
    </message>
    <message>
        <source>Right-click a wire of that chain to put a node into it.</source>
        <translation>Щёлкните правой кнопкой связь в этой цепочке, чтобы вставить узел.</translation>
    </message>
    <message>
        <source>The node is Shadow Projection. Its defaults fit this floor and this light.</source>
        <translation>Это узел «Проекция тени». Его начальные значения подходят для этого пола и этого света.</translation>
    </message>
    <message>
        <source>Look at the Stencil Func node that feeds &quot;Shadow&quot;.</source>
        <translation>Посмотрите на узел «Функция трафарета» перед проходом «Тень».</translation>
    </message>
    <message>
        <source>The first fragment can change the stencil, so that the next one fails.</source>
        <translation>Первый фрагмент может изменить трафарет так, чтобы следующий не прошёл.</translation>
    </message>
    <message>
        <source>Set pass to ZERO in the shadow&apos;s Stencil Op.</source>
        <translation>Задайте pass = ZERO в узле «Операция трафарета» у тени.</translation>
    </message>
    <message>
        <source>The floor wrote 1 there.</source>
        <translation>Пол записал туда 1.</translation>
    </message>
    <message>
        <source>The shadow doesn&apos;t reach that pixel.</source>
        <translation>Тень не доходит до этого пикселя.</translation>
    </message>
    <message>
        <source>Shadow volumes</source>
        <translation>Теневые объёмы</translation>
    </message>
    <message>
        <source>A shadow volume encloses the space that the ball hides from the light. A surface is in shadow if the ray from the eye enters the volume more often than it leaves. Make &quot;Count&quot; add 1 for each front face that is seen, and take 1 for each back face.</source>
        <translation>Теневой объём охватывает пространство, которое шар закрывает от света. Поверхность в тени, если луч из глаза входит в объём чаще, чем выходит. Пусть «Подсчёт» прибавляет 1 за каждую видимую лицевую грань и вычитает 1 за каждую обратную.</translation>
    </message>
    <message>
        <source>At the circled pixel the ray crosses the volume on its way to lit floor. What does the stencil hold after &quot;Count&quot;?</source>
        <translation>В обведённом пикселе луч пересекает объём на пути к освещённому полу. Что хранит трафарет после прохода «Подсчёт»?</translation>
    </message>
    <message>
        <source>&quot;Shadow&quot; blends a dark quad over the screen. Let it through only where the count says shadow.</source>
        <translation>«Тень» накладывает на экран тёмный прямоугольник. Пропустите его только там, где счётчик означает тень.</translation>
    </message>
    <message>
        <source>The camera is now inside the shadow, so the count starts wrong. Count the faces that are hidden instead, from behind the scene. This is the z-fail method.</source>
        <translation>Теперь камера внутри тени, и счёт начинается неверно. Считайте вместо этого скрытые грани, из-за сцены. Это метод z-fail.</translation>
    </message>
    <message>
        <source>The faces come in any order, so the count must wrap rather than stop at 0.</source>
        <translation>Грани приходят в любом порядке, поэтому счётчик должен переходить через 0, а не останавливаться на нём.</translation>
    </message>
    <message>
        <source>Set pass to INCR_WRAP for FRONT, and to DECR_WRAP for BACK.</source>
        <translation>Задайте pass = INCR_WRAP для FRONT и DECR_WRAP для BACK.</translation>
    </message>
    <message>
        <source>The ray enters the volume once.</source>
        <translation>Луч входит в объём один раз.</translation>
    </message>
    <message>
        <source>It also leaves it before it reaches the floor.</source>
        <translation>И выходит из него, не дойдя до пола.</translation>
    </message>
    <message>
        <source>Lit pixels hold 0.</source>
        <translation>В освещённых пикселях хранится 0.</translation>
    </message>
    <message>
        <source>Set func to NOTEQUAL and ref to 0.</source>
        <translation>Задайте func = NOTEQUAL и ref = 0.</translation>
    </message>
    <message>
        <source>Hidden faces run the depthFail op, and the signs change places.</source>
        <translation>Для скрытых граней выполняется depthFail, а знаки меняются местами.</translation>
    </message>
    <message>
        <source>Set both pass ops to KEEP, and depthFail to INCR_WRAP for BACK and DECR_WRAP for FRONT.</source>
        <translation>Задайте обоим pass значение KEEP, а depthFail = INCR_WRAP для BACK и DECR_WRAP для FRONT.</translation>
    </message>
    <message>
        <source>Every node is right. What must the window have?</source>
        <translation>Все узлы верны. Что должно быть у окна?</translation>
    </message>
    <message>
        <source>Switch on View &gt; Stencil Buffer.</source>
        <translation>Включите «Вид &gt; Буфер трафарета».</translation>
    </message>
    <message>
        <source>This looks right until you orbit the camera. Find out what is left behind, and mend it.</source>
        <translation>Всё выглядит верно, пока не повернуть камеру. Выясните, что остаётся от прошлых кадров, и исправьте.</translation>
    </message>
    <message>
        <source>Add STENCIL to the buffers of Clear.</source>
        <translation>Добавьте STENCIL к буферам узла «Очистка».</translation>
    </message>
    <message>
        <source>A clear that doesn&apos;t</source>
        <translation>Очистка, которая не чистит</translation>
    </message>
    <message>
        <source>A clear obeys the write masks.</source>
        <translation>Очистка подчиняется маскам записи.</translation>
    </message>
    <message>
        <source>Open the Stencil Mask that feeds Clear.</source>
        <translation>Откройте «Маску трафарета» перед узлом «Очистка».</translation>
    </message>
    <message>
        <source>The wrong number</source>
        <translation>Не то число</translation>
    </message>
    <message>
        <source>The reflection is missing. Click a pixel where it should be to ask why, and bring it back.</source>
        <translation>Отражения нет. Щёлкните пиксель, где оно должно быть, узнайте причину и верните его.</translation>
    </message>
    <message>
        <source>Which values can the stencil hold here?</source>
        <translation>Какие значения могут быть здесь в трафарете?</translation>
    </message>
    <message>
        <source>Greater than what?</source>
        <translation>Больше чего?</translation>
    </message>
    <message>
        <source>You want 0 &lt; stored. That is LESS with ref 0.</source>
        <translation>Нужно 0 &lt; хранимое. Это LESS с ref 0.</translation>
    </message>
    <message>
        <source>A mark that isn&apos;t made</source>
        <translation>Метка, которой нет</translation>
    </message>
    <message>
        <source>No op runs while the stencil test is off.</source>
        <translation>Пока тест трафарета выключен, операции не выполняются.</translation>
    </message>
    <message>
        <source>Behind the glass</source>
        <translation>За стеклом</translation>
    </message>
    <message>
        <source>The reflection lies behind the floor. Which pass wrote the floor&apos;s depth?</source>
        <translation>Отражение лежит за полом. Какой проход записал глубину пола?</translation>
    </message>
    <message>
        <source>Stop &quot;Mark&quot; from writing depth.</source>
        <translation>Запретите проходу «Пометить» записывать глубину.</translation>
    </message>
    <message>
        <source>Inside out</source>
        <translation>Наизнанку</translation>
    </message>
    <message>
        <source>The reflection is there, but not as a mirror would show it. Compare it with the goal, and mend it.</source>
        <translation>Отражение есть, но не такое, как в зеркале. Сравните с образцом и исправьте.</translation>
    </message>
    <message>
        <source>A mirror turns counter-clockwise triangles into clockwise ones.</source>
        <translation>Зеркало меняет обход треугольников: против часовой стрелки становится по часовой.</translation>
    </message>
    <message>
        <source>Set frontFace to CW in the reflection&apos;s Cull node.</source>
        <translation>Задайте frontFace = CW в узле «Отбраковка» у отражения.</translation>
    </message>
    <message>
        <source>Lit from the wrong side</source>
        <translation>Свет не с той стороны</translation>
    </message>
    <message>
        <source>Move Place Lights after Scale.</source>
        <translation>Переставьте «Разместить свет» после узла «Масштаб».</translation>
    </message>
    <message>
        <source>Out of the mirror</source>
        <translation>Из зеркала наружу</translation>
    </message>
    <message>
        <source>Look at the ring, where it meets the floor.</source>
        <translation>Посмотрите на кольцо там, где оно встречается с полом.</translation>
    </message>
    <message>
        <source>Glass like stone</source>
        <translation>Стекло как камень</translation>
    </message>
    <message>
        <source>Blending is on, but with the factors that a new context has.</source>
        <translation>Смешивание включено, но с множителями нового контекста.</translation>
    </message>
    <message>
        <source>Set src to SRC_ALPHA and dst to ONE_MINUS_SRC_ALPHA.</source>
        <translation>Задайте src = SRC_ALPHA и dst = ONE_MINUS_SRC_ALPHA.</translation>
    </message>
    <message>
        <source>Twice as dark</source>
        <translation>Вдвое темнее</translation>
    </message>
    <message>
        <source>The shadow is darker than in the goal, though its colour is right. Mend it.</source>
        <translation>Тень темнее, чем на образце, хотя её цвет верен. Исправьте это.</translation>
    </message>
    <message>
        <source>Bar 1</source>
        <translation>Полоса 1</translation>
    </message>
    <message>
        <source>Bar 2</source>
        <translation>Полоса 2</translation>
    </message>
    <message>
        <source>Bar 3</source>
        <translation>Полоса 3</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Рисовать</translation>
    </message>
    <message>
        <source>Mark 1</source>
        <translation>Пометить 1</translation>
    </message>
    <message>
        <source>Mark 2</source>
        <translation>Пометить 2</translation>
    </message>
    <message>
        <source>Mark 3</source>
        <translation>Пометить 3</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Лист</translation>
    </message>
    <message>
        <source>Bowl</source>
        <translation>Чаша</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Шар</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Пол</translation>
    </message>
    <message>
        <source>Draw the floor</source>
        <translation>Рисовать пол</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Пометить</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>Draw the objects</source>
        <translation>Рисовать объекты</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Кольцо</translation>
    </message>
    <message>
        <source>Draw and mark</source>
        <translation>Рисовать и пометить</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Обводка</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Тень</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Подсчёт</translation>
    </message>
    <message>
        <source>Draw the wall</source>
        <translation>Рисовать стену</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>Capped section</source>
        <translation>Закрытое сечение</translation>
    </message>
    <message>
        <source>The clipped solid&apos;s back faces count up and its front faces down, which leaves a mark just where the cut shows its inside. A quad on the plane is drawn there.</source>
        <translation>Обратные грани отсечённого тела прибавляют, а лицевые вычитают, и метка остаётся там, где срез открывает внутренность. Там рисуется прямоугольник на плоскости.</translation>
    </message>
    <message>
        <source>CSG of convex solids</source>
        <translation>CSG выпуклых тел</translation>
    </message>
    <message>
        <source>One subgraph trims a side of one solid to what lies inside or outside another. Used four times, it gives a cube less a sphere, on the left, and what they share, on the right.</source>
        <translation>Один подграф обрезает сторону тела до того, что лежит внутри или вне другого. Применённый четыре раза, он даёт куб без сферы слева и их общую часть справа.</translation>
    </message>
    <message>
        <source>Decal</source>
        <translation>Декаль</translation>
    </message>
    <message>
        <source>The wall marks where it is visible, and the decal is drawn on that mark with no depth test, so it never fights with the wall.</source>
        <translation>Стена помечает, где она видна, и декаль рисуется на этой метке без теста глубины, поэтому никогда не спорит со стеной.</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>Растворение</translation>
    </message>
    <message>
        <source>Noise is marked where its alpha is over a threshold that swings with time. One scene is drawn on the mark and the other off it.</source>
        <translation>Шум помечается там, где его альфа выше порога, который меняется со временем. Одна сцена рисуется на метке, другая вне её.</translation>
    </message>
    <message>
        <source>Facing mirrors</source>
        <translation>Зеркала напротив</translation>
    </message>
    <message>
        <source>Each round marks the next mirror inside the last, resets the depth there and draws the room reflected once more. The repeat carries the reflections from round to round; its count is the depth.</source>
        <translation>Каждый круг помечает следующее зеркало внутри предыдущего, сбрасывает там глубину и рисует комнату, отражённую ещё раз. Повтор переносит отражения из круга в круг; его count — число уровней.</translation>
    </message>
    <message>
        <source>Floor reflection</source>
        <translation>Отражение в полу</translation>
    </message>
    <message>
        <source>Marks the floor in the stencil, then draws the objects upside down, only on the mark and only below the floor. The floor is blended over them.</source>
        <translation>Помечает пол в трафарете и рисует объекты вверх ногами, только на метке и только ниже пола. Пол смешивается поверх них.</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Линза</translation>
    </message>
    <message>
        <source>A disc on the screen is marked. The scene is drawn magnified on the mark, and as it is everywhere else.</source>
        <translation>На экране помечается круг. На метке сцена рисуется увеличенной, а в остальных местах как есть.</translation>
    </message>
    <message>
        <source>Nested clipping</source>
        <translation>Вложенное отсечение</translation>
    </message>
    <message>
        <source>Entering a shape counts up inside its parent, and leaving it counts down again. Whatever is drawn in between stays inside every shape round it, as in a user interface.</source>
        <translation>Вход в фигуру увеличивает счётчик внутри родительской, а выход уменьшает. Всё, что рисуется между ними, остаётся внутри всех охватывающих фигур, как в интерфейсе.</translation>
    </message>
    <message>
        <source>Marks the objects as it draws them, then draws them again, grown and unlit, everywhere but on the mark. Only the rim is left.</source>
        <translation>Помечает объекты при рисовании, затем рисует их снова, раздутыми и без освещения, везде, кроме метки. Остаётся только ободок.</translation>
    </message>
    <message>
        <source>Overdraw map</source>
        <translation>Карта перерисовки</translation>
    </message>
    <message>
        <source>Every fragment adds 1, whether it passes the depth test or not. Then each count is painted in its own colour, from blue for 1 to yellow for 8.</source>
        <translation>Каждый фрагмент прибавляет 1, прошёл он тест глубины или нет. Затем каждое число закрашивается своим цветом, от синего для 1 до жёлтого для 8.</translation>
    </message>
    <message>
        <source>Planar shadow</source>
        <translation>Плоская тень</translation>
    </message>
    <message>
        <source>The objects are flattened onto the floor from a light. The floor is marked, and the shadow wipes the mark as it goes, so it stays on the floor and darkens each pixel once.</source>
        <translation>Объекты сплющиваются на пол от источника света. Пол помечен, а тень по ходу стирает метку, поэтому остаётся на полу и затемняет каждый пиксель один раз.</translation>
    </message>
    <message>
        <source>Polygon fill</source>
        <translation>Заливка многоугольника</translation>
    </message>
    <message>
        <source>A fan of triangles is counted into the stencil, and a cover pass paints what is not 0 and wipes it. The even-odd rule, on the left, leaves the centre out; the non-zero rule fills it.</source>
        <translation>Веер треугольников подсчитывается в трафарете, а покрывающий проход закрашивает всё, что не 0, и стирает метку. Правило чётности, слева, пропускает центр; правило ненулевого индекса его заливает.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Портал</translation>
    </message>
    <message>
        <source>The opening is marked and its depth reset. Another scene is drawn there from a camera carried to the exit, clipped at the exit. Then the opening&apos;s depth is sealed.</source>
        <translation>Проём помечается, и его глубина сбрасывается. Там рисуется другая сцена из камеры, перенесённой к выходу, с отсечением по выходу. Затем глубина проёма закрывается.</translation>
    </message>
    <message>
        <source>Shadow volumes, z-fail</source>
        <translation>Теневые объёмы, z-fail</translation>
    </message>
    <message>
        <source>After an ambient pass, each light counts its capped volumes&apos; faces behind the scene, and adds its light where the count is 0. This holds from inside a shadow too.</source>
        <translation>После фонового прохода каждый источник считает грани своих закрытых объёмов позади сцены и добавляет свет там, где счётчик равен 0. Это верно и изнутри тени.</translation>
    </message>
    <message>
        <source>Shadow volumes, z-pass</source>
        <translation>Теневые объёмы, z-pass</translation>
    </message>
    <message>
        <source>Counts the volumes&apos; faces in front of the scene: up on the way in, down on the way out. What is not 0 is darkened. Move the camera into a shadow to see it break.</source>
        <translation>Считает грани объёмов перед сценой: плюс на входе, минус на выходе. Всё, что не 0, затемняется. Переместите камеру в тень, чтобы увидеть, как метод ломается.</translation>
    </message>
    <message>
        <source>Wall mirror</source>
        <translation>Настенное зеркало</translation>
    </message>
    <message>
        <source>One plane places the mirror, reflects the room and clips it. The mirror is marked where it is seen, and the depth under the mark is reset so that the reflection can be drawn behind it.</source>
        <translation>Одна плоскость размещает зеркало, отражает комнату и отсекает её. Зеркало помечается там, где оно видно, а глубина под меткой сбрасывается, чтобы нарисовать отражение позади.</translation>
    </message>
    <message>
        <source>X-ray</source>
        <translation>Рентген</translation>
    </message>
    <message>
        <source>The figure marks where it is seen. Drawn again with the depth test reversed, it tints its hidden part, and counts so that each pixel is tinted once.</source>
        <translation>Фигура помечает, где она видна. Нарисованная снова с обратным тестом глубины, она подкрашивает скрытую часть и ведёт счёт, чтобы подкрасить каждый пиксель один раз.</translation>
    </message>
    <message>
        <source>After a swap, GL leaves a window&apos;s buffers undefined, and WebGL clears them. Many drivers keep old values, as the preview does.</source>
        <translation>После смены буферов GL оставляет буферы окна неопределёнными, а WebGL очищает их. Многие драйверы сохраняют старые значения, как и предпросмотр.</translation>
    </message>
    <message>
        <source>Deferred lights</source>
        <translation>Отложенное освещение</translation>
    </message>
    <message>
        <source>The scene is drawn once, as colours, normals and positions. Each of 64 lamps then marks the pixels inside its volume in the stencil, and lights only those.</source>
        <translation>Сцена рисуется один раз, как цвета, нормали и позиции. Затем каждая из 64 ламп помечает в трафарете пиксели внутри своего объёма и освещает только их.</translation>
    </message>
    <message>
        <source>Frosted floor</source>
        <translation>Матовый пол</translation>
    </message>
    <message>
        <source>The reflection is drawn into a framebuffer, and blurred more the higher a thing stands above the floor. It is shown on the floor&apos;s mark, and the floor is blended over it.</source>
        <translation>Отражение рисуется в буфер кадра и размывается тем сильнее, чем выше предмет над полом. Оно выводится на метке пола, а пол смешивается поверх него.</translation>
    </message>
    <message>
        <source>Glow outline</source>
        <translation>Светящаяся обводка</translation>
    </message>
    <message>
        <source>The objects&apos; plain colours go into a small framebuffer, and are blurred across and then down. The blur is added to the picture everywhere but on the objects&apos; own mark.</source>
        <translation>Чистые цвета объектов рисуются в небольшой буфер кадра и размываются по горизонтали, затем по вертикали. Размытие добавляется к изображению везде, кроме метки самих объектов.</translation>
    </message>
    <message>
        <source>Jump flood outline</source>
        <translation>Обводка jump flood</translation>
    </message>
    <message>
        <source>Each pixel learns the way to the nearest object from its neighbours 8, 4, 2 and 1 pixels away. So the outline is as wide near as far, and round at every corner.</source>
        <translation>Каждый пиксель узнаёт путь к ближайшему объекту у соседей в 8, 4, 2 и 1 пикселе от него. Поэтому обводка одинаково широка вблизи и вдали и скруглена на каждом углу.</translation>
    </message>
    <message>
        <source>Shadow map</source>
        <translation>Карта теней</translation>
    </message>
    <message>
        <source>The scene&apos;s depth is drawn as the sun sees it. A fragment is in shadow if the map holds something nearer to the sun; nine filtered comparisons soften the edge.</source>
        <translation>Глубина сцены рисуется так, как её видит солнце. Фрагмент в тени, если в карте есть что-то ближе к солнцу; девять сравнений с фильтрацией смягчают край.</translation>
    </message>
    <message>
        <source>Smooth path fill</source>
        <translation>Сглаженная заливка</translation>
    </message>
    <message>
        <source>Each petal toggles the stencil of a multisampled framebuffer, sample by sample. A cover pass paints what is odd, and a blit averages the samples into smooth edges.</source>
        <translation>Каждый лепесток переключает трафарет буфера кадра с мультисэмплингом, сэмпл за сэмплом. Покрывающий проход закрашивает нечётное, а blit усредняет сэмплы, сглаживая края.</translation>
    </message>
    <message>
        <source>Stencil bloom</source>
        <translation>Свечение по трафарету</translation>
    </message>
    <message>
        <source>Only the neon marks the stencil, so only it blooms, however bright the ball is. Its pixels are copied out and blurred six times, each twice as wide, and the blurs are added up.</source>
        <translation>Трафарет помечает только неон, поэтому светится только он, как бы ярок ни был шар. Его пиксели копируются и размываются шесть раз, каждый раз вдвое шире, а размытия складываются.</translation>
    </message>
    <message>
        <source>Rippling water</source>
        <translation>Рябь на воде</translation>
    </message>
    <message>
        <source>What is above the water is mirrored into one framebuffer, and what is below goes into another. The surface bends both by its ripples, and mixes them by Fresnel&apos;s law.</source>
        <translation>То, что над водой, отражается в один буфер кадра, а то, что под ней, рисуется в другой. Поверхность искажает оба своей рябью и смешивает их по закону Френеля.</translation>
    </message>
    <message>
        <source>Cap</source>
        <translation>Крышка</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистка</translation>
    </message>
    <message>
        <source>Count the faces</source>
        <translation>Считать грани</translation>
    </message>
    <message>
        <source>Colour off</source>
        <translation>Без цвета</translation>
    </message>
    <message>
        <source>No depth</source>
        <translation>Без глубины</translation>
    </message>
    <message>
        <source>Count back up</source>
        <translation>Задние +1</translation>
    </message>
    <message>
        <source>Count front down</source>
        <translation>Передние −1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Разрез</translation>
    </message>
    <message>
        <source>Draw the cap</source>
        <translation>Рисовать крышку</translation>
    </message>
    <message>
        <source>Light both sides</source>
        <translation>Свет с двух сторон</translation>
    </message>
    <message>
        <source>Inside the solid</source>
        <translation>Внутри тела</translation>
    </message>
    <message>
        <source>Draw the solid</source>
        <translation>Рисовать тело</translation>
    </message>
    <message>
        <source>Cutting plane</source>
        <translation>Секущая плоскость</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Тело</translation>
    </message>
    <message>
        <source>Mirrors and portals</source>
        <translation>Зеркала и порталы</translation>
    </message>
    <message>
        <source>Outlines and x-ray</source>
        <translation>Контуры и рентген</translation>
    </message>
    <message>
        <source>Light and shadow</source>
        <translation>Свет и тень</translation>
    </message>
    <message>
        <source>Cuts and masks</source>
        <translation>Разрезы и маски</translation>
    </message>
    <message>
        <source>Flat shapes</source>
        <translation>Плоские фигуры</translation>
    </message>
    <message>
        <source>Back side</source>
        <translation>Задняя сторона</translation>
    </message>
    <message>
        <source>Inside the cutter</source>
        <translation>Внутри резца</translation>
    </message>
    <message>
        <source>Count the cutter</source>
        <translation>Считать резец</translation>
    </message>
    <message>
        <source>No depth write</source>
        <translation>Без записи глубины</translation>
    </message>
    <message>
        <source>Count front up</source>
        <translation>Передние +1</translation>
    </message>
    <message>
        <source>Count back down</source>
        <translation>Задние −1</translation>
    </message>
    <message>
        <source>Left cube</source>
        <translation>Левый куб</translation>
    </message>
    <message>
        <source>Right cube</source>
        <translation>Правый куб</translation>
    </message>
    <message>
        <source>cutter</source>
        <translation>резец</translation>
    </message>
    <message>
        <source>A ∩ B: flats</source>
        <translation>A ∩ B: плоские</translation>
    </message>
    <message>
        <source>Front side</source>
        <translation>Передняя сторона</translation>
    </message>
    <message>
        <source>Outside the cutter</source>
        <translation>Вне резца</translation>
    </message>
    <message>
        <source>A − B: hollow</source>
        <translation>A − B: выемка</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>оставить</translation>
    </message>
    <message>
        <source>Depth of that side</source>
        <translation>Глубина этой стороны</translation>
    </message>
    <message>
        <source>A − B: rest</source>
        <translation>A − B: остаток</translation>
    </message>
    <message>
        <source>A ∩ B: rounds</source>
        <translation>A ∩ B: круглые</translation>
    </message>
    <message>
        <source>Draw what is kept</source>
        <translation>Рисовать оставшееся</translation>
    </message>
    <message>
        <source>Just that side</source>
        <translation>Только эта сторона</translation>
    </message>
    <message>
        <source>side</source>
        <translation>сторона</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>тело</translation>
    </message>
    <message>
        <source>Left sphere</source>
        <translation>Левая сфера</translation>
    </message>
    <message>
        <source>Right sphere</source>
        <translation>Правая сфера</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Обрезать</translation>
    </message>
    <message>
        <source>Clear depth, stencil</source>
        <translation>Очистить глубину, трафарет</translation>
    </message>
    <message>
        <source>Draw and mark wall</source>
        <translation>Рисовать и пометить стену</translation>
    </message>
    <message>
        <source>Always pass</source>
        <translation>Всегда проходит</translation>
    </message>
    <message>
        <source>1 where visible</source>
        <translation>1, где видно</translation>
    </message>
    <message>
        <source>Draw the decal</source>
        <translation>Рисовать декаль</translation>
    </message>
    <message>
        <source>Only on 1</source>
        <translation>Только на 1</translation>
    </message>
    <message>
        <source>Wall plane</source>
        <translation>Плоскость стены</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Король</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Предметы</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Звезда</translation>
    </message>
    <message>
        <source>Draw what is in front</source>
        <translation>Рисовать то, что впереди</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>Even spacing</source>
        <translation>Равный шаг</translation>
    </message>
    <message>
        <source>Back side only</source>
        <translation>Только задняя сторона</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Ящик</translation>
    </message>
    <message>
        <source>Draw its bulb</source>
        <translation>Рисовать лампочку</translation>
    </message>
    <message>
        <source>Clear the light</source>
        <translation>Очистить свет</translation>
    </message>
    <message>
        <source>Clear the G-buffer</source>
        <translation>Очистить G-буфер</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Конус</translation>
    </message>
    <message>
        <source>Next lamp</source>
        <translation>Следующая лампа</translation>
    </message>
    <message>
        <source>Draw the scene</source>
        <translation>Рисовать сцену</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Экспозиция</translation>
    </message>
    <message>
        <source>Golden angle</source>
        <translation>Золотой угол</translation>
    </message>
    <message>
        <source>Face the eye, glow</source>
        <translation>К глазу, светиться</translation>
    </message>
    <message>
        <source>On the mark</source>
        <translation>На метке</translation>
    </message>
    <message>
        <source>Into the light</source>
        <translation>В буфер света</translation>
    </message>
    <message>
        <source>Into the G-buffer</source>
        <translation>В G-буфер</translation>
    </message>
    <message>
        <source>For each lamp</source>
        <translation>Для каждой лампы</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Свет</translation>
    </message>
    <message>
        <source>Mark its inside</source>
        <translation>Пометить внутренность</translation>
    </message>
    <message>
        <source>Out along it</source>
        <translation>Наружу вдоль него</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Point light</source>
        <translation>Точечный свет</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Дальность</translation>
    </message>
    <message>
        <source>Read the colours</source>
        <translation>Читать цвета</translation>
    </message>
    <message>
        <source>Read the light</source>
        <translation>Читать свет</translation>
    </message>
    <message>
        <source>Read the normals</source>
        <translation>Читать нормали</translation>
    </message>
    <message>
        <source>Read the positions</source>
        <translation>Читать позиции</translation>
    </message>
    <message>
        <source>Record, unlit</source>
        <translation>Записать без света</translation>
    </message>
    <message>
        <source>Clear of the ball</source>
        <translation>В стороне от шара</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Экран</translation>
    </message>
    <message>
        <source>Light the mark</source>
        <translation>Осветить метку</translation>
    </message>
    <message>
        <source>Show the light</source>
        <translation>Показать свет</translation>
    </message>
    <message>
        <source>Bulb</source>
        <translation>Лампочка</translation>
    </message>
    <message>
        <source>G-buffer</source>
        <translation>G-буфер</translation>
    </message>
    <message>
        <source>This lamp</source>
        <translation>Эта лампа</translation>
    </message>
    <message>
        <source>Degrees a second</source>
        <translation>Градусов в секунду</translation>
    </message>
    <message>
        <source>Tone map</source>
        <translation>Тональное сжатие</translation>
    </message>
    <message>
        <source>Round the spiral</source>
        <translation>По спирали</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Объём</translation>
    </message>
    <message>
        <source>Warmth</source>
        <translation>Теплота</translation>
    </message>
    <message>
        <source>Wipe it</source>
        <translation>Стереть её</translation>
    </message>
    <message>
        <source>Teapot</source>
        <translation>Чайник</translation>
    </message>
    <message>
        <source>Draw scene A</source>
        <translation>Рисовать сцену A</translation>
    </message>
    <message>
        <source>Only on 0</source>
        <translation>Только на 0</translation>
    </message>
    <message>
        <source>Mark the noise</source>
        <translation>Пометить шум</translation>
    </message>
    <message>
        <source>Over the threshold</source>
        <translation>Выше порога</translation>
    </message>
    <message>
        <source>Write 1</source>
        <translation>Записать 1</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Шум</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Песок</translation>
    </message>
    <message>
        <source>Scene A</source>
        <translation>Сцена A</translation>
    </message>
    <message>
        <source>Scene B</source>
        <translation>Сцена B</translation>
    </message>
    <message>
        <source>Draw scene B</source>
        <translation>Рисовать сцену B</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Качание</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Порог</translation>
    </message>
    <message>
        <source>Carry the reflection</source>
        <translation>Накопить отражение</translation>
    </message>
    <message>
        <source>Draw the room</source>
        <translation>Рисовать комнату</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Рамка</translation>
    </message>
    <message>
        <source>For each level</source>
        <translation>Для каждого уровня</translation>
    </message>
    <message>
        <source>Mark the mirror</source>
        <translation>Пометить зеркало</translation>
    </message>
    <message>
        <source>On this level</source>
        <translation>На этом уровне</translation>
    </message>
    <message>
        <source>Count up</source>
        <translation>Прибавить 1</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>This mirror</source>
        <translation>Это зеркало</translation>
    </message>
    <message>
        <source>Draw reflection</source>
        <translation>Рисовать отражение</translation>
    </message>
    <message>
        <source>On the next level</source>
        <translation>На следующем уровне</translation>
    </message>
    <message>
        <source>Reset under it</source>
        <translation>Сбросить под ним</translation>
    </message>
    <message>
        <source>Depth to far</source>
        <translation>Глубину на максимум</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>Без света</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Комната</translation>
    </message>
    <message>
        <source>1 or -1</source>
        <translation>1 или -1</translation>
    </message>
    <message>
        <source>Only the front</source>
        <translation>Только спереди</translation>
    </message>
    <message>
        <source>Swap the faces</source>
        <translation>Поменять грани</translation>
    </message>
    <message>
        <source>Reflect the lights</source>
        <translation>Отразить свет</translation>
    </message>
    <message>
        <source>Reflect again</source>
        <translation>Отразить снова</translation>
    </message>
    <message>
        <source>Clip in 3D</source>
        <translation>Отсечь в 3D</translation>
    </message>
    <message>
        <source>King at the edge</source>
        <translation>Король у края</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Перевернуть</translation>
    </message>
    <message>
        <source>Flip the lights</source>
        <translation>Перевернуть свет</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Стекло</translation>
    </message>
    <message>
        <source>Keep the mark</source>
        <translation>Сохранить метку</translation>
    </message>
    <message>
        <source>Mark the floor</source>
        <translation>Пометить пол</translation>
    </message>
    <message>
        <source>1. Write 1 in the stencil wherever the floor is seen, and no colour.</source>
        <translation>1. Запишите 1 в трафарет везде, где виден пол, без цвета.</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>Отразить</translation>
    </message>
    <message>
        <source>2. Flip the objects and lights.
3. Keep what is below the floor and on the mark.
4. Draw: that is the reflection.</source>
        <translation>2. Переверните объекты и свет.
3. Оставьте то, что под полом и на метке.
4. Рисуйте: это отражение.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершение</translation>
    </message>
    <message>
        <source>5. Start again, with no clip and no flip.
6. Put the lights back.
7. Blend the floor over the reflection.
8. Draw the real objects.</source>
        <translation>5. Начните заново, без отсечения и переворота.
6. Верните свет.
7. Смешайте пол с отражением.
8. Рисуйте сами объекты.</translation>
    </message>
    <message>
        <source>Clip in 2D</source>
        <translation>Отсечь в 2D</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Смешивание</translation>
    </message>
    <message>
        <source>Sunken ring</source>
        <translation>Утопленное кольцо</translation>
    </message>
    <message>
        <source>Top side only</source>
        <translation>Только сверху</translation>
    </message>
    <message>
        <source>No clip, no flip</source>
        <translation>Без отсечения и переворота</translation>
    </message>
    <message>
        <source>Lights back</source>
        <translation>Вернуть свет</translation>
    </message>
    <message>
        <source>What is above</source>
        <translation>То, что сверху</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Поперёк</translation>
    </message>
    <message>
        <source>Blur by height</source>
        <translation>Размыть по высоте</translation>
    </message>
    <message>
        <source>Blur across</source>
        <translation>Размыть поперёк</translation>
    </message>
    <message>
        <source>Blur down</source>
        <translation>Размыть вниз</translation>
    </message>
    <message>
        <source>Clear the heights</source>
        <translation>Очистить высоты</translation>
    </message>
    <message>
        <source>Clear the reflection</source>
        <translation>Очистить отражение</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Draw the heights</source>
        <translation>Рисовать высоты</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Матовость</translation>
    </message>
    <message>
        <source>Blurred both ways</source>
        <translation>Размыто в обе стороны</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Высоты</translation>
    </message>
    <message>
        <source>Into the last</source>
        <translation>В последний</translation>
    </message>
    <message>
        <source>Into the heights</source>
        <translation>В высоты</translation>
    </message>
    <message>
        <source>Into the reflection</source>
        <translation>В отражение</translation>
    </message>
    <message>
        <source>Into the next</source>
        <translation>В следующий</translation>
    </message>
    <message>
        <source>Read the blur</source>
        <translation>Читать размытие</translation>
    </message>
    <message>
        <source>Read the heights</source>
        <translation>Читать высоты</translation>
    </message>
    <message>
        <source>Read the reflection</source>
        <translation>Читать отражение</translation>
    </message>
    <message>
        <source>Read that</source>
        <translation>Читать это</translation>
    </message>
    <message>
        <source>Show the blur</source>
        <translation>Показать размытие</translation>
    </message>
    <message>
        <source>Blurred across</source>
        <translation>Размыто поперёк</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Плитка</translation>
    </message>
    <message>
        <source>Add the glow</source>
        <translation>Добавить свечение</translation>
    </message>
    <message>
        <source>Gaussian blur</source>
        <translation>Размытие по Гауссу</translation>
    </message>
    <message>
        <source>Clear the shapes</source>
        <translation>Очистить фигуры</translation>
    </message>
    <message>
        <source>Draw the shapes</source>
        <translation>Рисовать фигуры</translation>
    </message>
    <message>
        <source>Fade far off</source>
        <translation>Гасить вдали</translation>
    </message>
    <message>
        <source>Into the third</source>
        <translation>В третий</translation>
    </message>
    <message>
        <source>Into the shapes</source>
        <translation>В фигуры</translation>
    </message>
    <message>
        <source>Into the second</source>
        <translation>Во второй</translation>
    </message>
    <message>
        <source>Not on the mark</source>
        <translation>Не на метке</translation>
    </message>
    <message>
        <source>Read the glow</source>
        <translation>Читать свечение</translation>
    </message>
    <message>
        <source>Read the shapes</source>
        <translation>Читать фигуры</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Shine</source>
        <translation>Сияние</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Far ball</source>
        <translation>Дальний шар</translation>
    </message>
    <message>
        <source>Colour by distance</source>
        <translation>Цвет по расстоянию</translation>
    </message>
    <message>
        <source>All is far off</source>
        <translation>Всё далеко</translation>
    </message>
    <message>
        <source>Halve the jump</source>
        <translation>Прыжок вдвое меньше</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>No way to go</source>
        <translation>Пути нет</translation>
    </message>
    <message>
        <source>Into the other</source>
        <translation>В другой</translation>
    </message>
    <message>
        <source>Into ping</source>
        <translation>В пинг</translation>
    </message>
    <message>
        <source>Ask 9 neighbours</source>
        <translation>Спросить 9 соседей</translation>
    </message>
    <message>
        <source>Ping</source>
        <translation>Пинг</translation>
    </message>
    <message>
        <source>Pong</source>
        <translation>Понг</translation>
    </message>
    <message>
        <source>Read one</source>
        <translation>Читать один</translation>
    </message>
    <message>
        <source>Read the ways</source>
        <translation>Читать пути</translation>
    </message>
    <message>
        <source>The last one drawn</source>
        <translation>Последний нарисованный</translation>
    </message>
    <message>
        <source>Draw the outline</source>
        <translation>Рисовать контур</translation>
    </message>
    <message>
        <source>Near ring</source>
        <translation>Ближнее кольцо</translation>
    </message>
    <message>
        <source>For each jump</source>
        <translation>Для каждого прыжка</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Круги</translation>
    </message>
    <message>
        <source>Draw the seeds</source>
        <translation>Рисовать затравки</translation>
    </message>
    <message>
        <source>Width and colours</source>
        <translation>Ширина и цвета</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>По очереди</translation>
    </message>
    <message>
        <source>Which round</source>
        <translation>Какой круг</translation>
    </message>
    <message>
        <source>Lens centre</source>
        <translation>Центр линзы</translation>
    </message>
    <message>
        <source>Draw magnified</source>
        <translation>Рисовать крупно</translation>
    </message>
    <message>
        <source>Magnify</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Mark the lens</source>
        <translation>Пометить линзу</translation>
    </message>
    <message>
        <source>Draw the rest</source>
        <translation>Рисовать остальное</translation>
    </message>
    <message>
        <source>Draw the rim</source>
        <translation>Рисовать ободок</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Ободок</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Двигатель</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Полоса</translation>
    </message>
    <message>
        <source>First child</source>
        <translation>Первый потомок</translation>
    </message>
    <message>
        <source>Second child</source>
        <translation>Второй потомок</translation>
    </message>
    <message>
        <source>Draw its content</source>
        <translation>Рисовать содержимое</translation>
    </message>
    <message>
        <source>At depth 2</source>
        <translation>На уровне 2</translation>
    </message>
    <message>
        <source>Enter first child</source>
        <translation>Войти в первого</translation>
    </message>
    <message>
        <source>At depth 1</source>
        <translation>На уровне 1</translation>
    </message>
    <message>
        <source>Enter second child</source>
        <translation>Войти во второго</translation>
    </message>
    <message>
        <source>Enter the panel</source>
        <translation>Войти в панель</translation>
    </message>
    <message>
        <source>At depth 0</source>
        <translation>На уровне 0</translation>
    </message>
    <message>
        <source>Leave first child</source>
        <translation>Выйти из первого</translation>
    </message>
    <message>
        <source>Count down</source>
        <translation>Вычесть 1</translation>
    </message>
    <message>
        <source>Leave second child</source>
        <translation>Выйти из второго</translation>
    </message>
    <message>
        <source>Leave the panel</source>
        <translation>Выйти из панели</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Панель</translation>
    </message>
    <message>
        <source>Rim colour</source>
        <translation>Цвет ободка</translation>
    </message>
    <message>
        <source>Rim width</source>
        <translation>Ширина ободка</translation>
    </message>
    <message>
        <source>Count fragments</source>
        <translation>Считать фрагменты</translation>
    </message>
    <message>
        <source>Add 1</source>
        <translation>Добавить 1</translation>
    </message>
    <message>
        <source>Next count</source>
        <translation>Следующее число</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Ореол</translation>
    </message>
    <message>
        <source>Its colour</source>
        <translation>Его цвет</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>For each count</source>
        <translation>Для каждого числа</translation>
    </message>
    <message>
        <source>Paint that count</source>
        <translation>Закрасить это число</translation>
    </message>
    <message>
        <source>Only that count</source>
        <translation>Только это число</translation>
    </message>
    <message>
        <source>Warmer</source>
        <translation>Теплее</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Пешка</translation>
    </message>
    <message>
        <source>Draw and mark floor</source>
        <translation>Рисовать и пометить пол</translation>
    </message>
    <message>
        <source>Draw the shadow</source>
        <translation>Рисовать тень</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Темнота</translation>
    </message>
    <message>
        <source>Off the floor</source>
        <translation>Чуть выше пола</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Сплющить</translation>
    </message>
    <message>
        <source>Wipe the mark</source>
        <translation>Стереть метку</translation>
    </message>
    <message>
        <source>Write 0</source>
        <translation>Записать 0</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Покрыть её</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Внутри</translation>
    </message>
    <message>
        <source>Even-odd rule</source>
        <translation>Правило чёт-нечет</translation>
    </message>
    <message>
        <source>One bit</source>
        <translation>Один бит</translation>
    </message>
    <message>
        <source>Toggle it</source>
        <translation>Переключить его</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Золото</translation>
    </message>
    <message>
        <source>Left star</source>
        <translation>Левая звезда</translation>
    </message>
    <message>
        <source>Non-zero rule</source>
        <translation>Правило ненулевого числа</translation>
    </message>
    <message>
        <source>Right star</source>
        <translation>Правая звезда</translation>
    </message>
    <message>
        <source>Pentagram</source>
        <translation>Пентаграмма</translation>
    </message>
    <message>
        <source>Behind the exit</source>
        <translation>За выходом</translation>
    </message>
    <message>
        <source>Draw this side</source>
        <translation>Рисовать эту сторону</translation>
    </message>
    <message>
        <source>Draw the far side</source>
        <translation>Рисовать ту сторону</translation>
    </message>
    <message>
        <source>Beyond the exit</source>
        <translation>Дальше выхода</translation>
    </message>
    <message>
        <source>To the exit</source>
        <translation>К выходу</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Здесь</translation>
    </message>
    <message>
        <source>Left post</source>
        <translation>Левый столб</translation>
    </message>
    <message>
        <source>Lintel</source>
        <translation>Перемычка</translation>
    </message>
    <message>
        <source>Mark the opening</source>
        <translation>Пометить проём</translation>
    </message>
    <message>
        <source>Front only</source>
        <translation>Только лицевые</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Проём</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Вершина</translation>
    </message>
    <message>
        <source>Far sky and depth</source>
        <translation>Дальнее небо и глубина</translation>
    </message>
    <message>
        <source>Right post</source>
        <translation>Правый столб</translation>
    </message>
    <message>
        <source>Seal the depth</source>
        <translation>Закрыть глубину</translation>
    </message>
    <message>
        <source>Depth always</source>
        <translation>Глубина всегда</translation>
    </message>
    <message>
        <source>There</source>
        <translation>Там</translation>
    </message>
    <message>
        <source>Sky and haze</source>
        <translation>Небо и дымка</translation>
    </message>
    <message>
        <source>Against acne</source>
        <translation>Против ряби</translation>
    </message>
    <message>
        <source>Clear the map</source>
        <translation>Очистить карту</translation>
    </message>
    <message>
        <source>Draw the depths</source>
        <translation>Рисовать глубины</translation>
    </message>
    <message>
        <source>Into the map</source>
        <translation>В карту</translation>
    </message>
    <message>
        <source>Along its path</source>
        <translation>По своему пути</translation>
    </message>
    <message>
        <source>Compare depths</source>
        <translation>Сравнить глубины</translation>
    </message>
    <message>
        <source>Sun and sky</source>
        <translation>Солнце и небо</translation>
    </message>
    <message>
        <source>Towards the sun</source>
        <translation>К солнцу</translation>
    </message>
    <message>
        <source>The sun</source>
        <translation>Солнце</translation>
    </message>
    <message>
        <source>The sun&apos;s matrix</source>
        <translation>Матрица солнца</translation>
    </message>
    <message>
        <source>From the sun</source>
        <translation>От солнца</translation>
    </message>
    <message>
        <source>Parallel rays</source>
        <translation>Параллельные лучи</translation>
    </message>
    <message>
        <source>To and fro</source>
        <translation>Туда и обратно</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Ambient scene</source>
        <translation>Сцена в фоновом свете</translation>
    </message>
    <message>
        <source>No lights</source>
        <translation>Без источников</translation>
    </message>
    <message>
        <source>Count the volumes</source>
        <translation>Считать объёмы</translation>
    </message>
    <message>
        <source>Clamp, no write</source>
        <translation>Ограничить, не писать</translation>
    </message>
    <message>
        <source>Next light</source>
        <translation>Следующий источник</translation>
    </message>
    <message>
        <source>For each light</source>
        <translation>Для каждого источника</translation>
    </message>
    <message>
        <source>Add the light</source>
        <translation>Добавить свет</translation>
    </message>
    <message>
        <source>Same depth</source>
        <translation>Та же глубина</translation>
    </message>
    <message>
        <source>This light only</source>
        <translation>Только этот источник</translation>
    </message>
    <message>
        <source>Not in shadow</source>
        <translation>Не в тени</translation>
    </message>
    <message>
        <source>Clear the stencil</source>
        <translation>Очищать трафарет</translation>
    </message>
    <message>
        <source>Count the sides</source>
        <translation>Считать стороны</translation>
    </message>
    <message>
        <source>Dark screen</source>
        <translation>Тёмный экран</translation>
    </message>
    <message>
        <source>Darken the shadow</source>
        <translation>Затемнить тень</translation>
    </message>
    <message>
        <source>Not the sky</source>
        <translation>Кроме неба</translation>
    </message>
    <message>
        <source>In shadow</source>
        <translation>В тени</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Paint what is odd</source>
        <translation>Закрасить нечётное</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Покрыть</translation>
    </message>
    <message>
        <source>Next petal</source>
        <translation>Следующий лепесток</translation>
    </message>
    <message>
        <source>For each petal</source>
        <translation>Для каждого лепестка</translation>
    </message>
    <message>
        <source>Radial gradient</source>
        <translation>Радиальный градиент</translation>
    </message>
    <message>
        <source>Into the samples</source>
        <translation>В выборки</translation>
    </message>
    <message>
        <source>Petal</source>
        <translation>Лепесток</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Свести выборки</translation>
    </message>
    <message>
        <source>Four samples</source>
        <translation>Четыре выборки</translation>
    </message>
    <message>
        <source>20 degrees apart</source>
        <translation>Через 20 градусов</translation>
    </message>
    <message>
        <source>About Z</source>
        <translation>Вокруг Z</translation>
    </message>
    <message>
        <source>Amber hoop</source>
        <translation>Янтарный обруч</translation>
    </message>
    <message>
        <source>Bright ball</source>
        <translation>Яркий шар</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>Сияние вокруг</translation>
    </message>
    <message>
        <source>Blue hoop</source>
        <translation>Синий обруч</translation>
    </message>
    <message>
        <source>Blur 3 by 3</source>
        <translation>Размыть 3 на 3</translation>
    </message>
    <message>
        <source>Marked pixels</source>
        <translation>Помеченные пиксели</translation>
    </message>
    <message>
        <source>Clear the bloom</source>
        <translation>Очистить сияние</translation>
    </message>
    <message>
        <source>Clear to black</source>
        <translation>Очистить чёрным</translation>
    </message>
    <message>
        <source>Next width</source>
        <translation>Следующая ширина</translation>
    </message>
    <message>
        <source>Draw the ball</source>
        <translation>Рисовать шар</translation>
    </message>
    <message>
        <source>The one just drawn</source>
        <translation>Только что нарисованный</translation>
    </message>
    <message>
        <source>Copy the marked</source>
        <translation>Копировать помеченное</translation>
    </message>
    <message>
        <source>Add it to the bloom</source>
        <translation>Добавить к сиянию</translation>
    </message>
    <message>
        <source>Into the bloom</source>
        <translation>В сияние</translation>
    </message>
    <message>
        <source>Into the marked</source>
        <translation>В помеченное</translation>
    </message>
    <message>
        <source>Into the scene</source>
        <translation>В сцену</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Неон</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Следующий круг</translation>
    </message>
    <message>
        <source>Pink hoop</source>
        <translation>Розовый обруч</translation>
    </message>
    <message>
        <source>Read the bloom</source>
        <translation>Читать сияние</translation>
    </message>
    <message>
        <source>Read the scene</source>
        <translation>Читать сцену</translation>
    </message>
    <message>
        <source>For each width</source>
        <translation>Для каждой ширины</translation>
    </message>
    <message>
        <source>Show the sum</source>
        <translation>Показать сумму</translation>
    </message>
    <message>
        <source>Shrink them</source>
        <translation>Уменьшить их</translation>
    </message>
    <message>
        <source>Thin the hoops</source>
        <translation>Утончить обручи</translation>
    </message>
    <message>
        <source>Blur it wider</source>
        <translation>Размыть шире</translation>
    </message>
    <message>
        <source>Blend the glass</source>
        <translation>Смешать стекло</translation>
    </message>
    <message>
        <source>Mirror plane</source>
        <translation>Плоскость зеркала</translation>
    </message>
    <message>
        <source>Reset its depth</source>
        <translation>Сбросить его глубину</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>Wipe its colour</source>
        <translation>Стереть его цвет</translation>
    </message>
    <message>
        <source>Sunken floor</source>
        <translation>Дно</translation>
    </message>
    <message>
        <source>What is below</source>
        <translation>То, что снизу</translation>
    </message>
    <message>
        <source>Clear to the deep</source>
        <translation>Очистить цветом глубины</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Небо</translation>
    </message>
    <message>
        <source>Draw the sky</source>
        <translation>Рисовать небо</translation>
    </message>
    <message>
        <source>Into the refraction</source>
        <translation>В преломление</translation>
    </message>
    <message>
        <source>Draw its sky</source>
        <translation>Рисовать его небо</translation>
    </message>
    <message>
        <source>Absorb red first</source>
        <translation>Красный гаснет первым</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Колонна</translation>
    </message>
    <message>
        <source>Read the refraction</source>
        <translation>Читать преломление</translation>
    </message>
    <message>
        <source>Draw refraction</source>
        <translation>Рисовать преломление</translation>
    </message>
    <message>
        <source>Ripples, Fresnel</source>
        <translation>Рябь, Френель</translation>
    </message>
    <message>
        <source>Looks shallower</source>
        <translation>Кажется мельче</translation>
    </message>
    <message>
        <source>Evening sky</source>
        <translation>Вечернее небо</translation>
    </message>
    <message>
        <source>Refraction</source>
        <translation>Преломление</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Поверхность</translation>
    </message>
    <message>
        <source>Draw the water</source>
        <translation>Рисовать воду</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Волны</translation>
    </message>
    <message>
        <source>Draw the world</source>
        <translation>Рисовать мир</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Фигура</translation>
    </message>
    <message>
        <source>Tint the hidden part</source>
        <translation>Окрасить скрытую часть</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Оттенок</translation>
    </message>
    <message>
        <source>Only behind</source>
        <translation>Только позади</translation>
    </message>
    <message>
        <source>Not yet drawn</source>
        <translation>Ещё не нарисовано</translation>
    </message>
    <message>
        <source>Count it</source>
        <translation>Засчитать</translation>
    </message>
    <message>
        <source>Draw and mark figure</source>
        <translation>Рисовать и пометить фигуру</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Мир</translation>
    </message>
    <message>
        <source>The test is LESS with ref 1. What becomes of the sheet&apos;s fragment on the right bar?</source>
        <translation>Тест — LESS с ref 1. Что станет с фрагментом листа на правой полосе?</translation>
    </message>
    <message>
        <source>That bar holds 3.</source>
        <translation>В этой полосе записано 3.</translation>
    </message>
    <message>
        <source>Is 1 &lt; 3?</source>
        <translation>Верно ли 1 &lt; 3?</translation>
    </message>
    <message>
        <source>The mirror image of the ring&apos;s sunken part would be at the circled pixel. What becomes of its fragments in &quot;Reflection&quot;?</source>
        <translation>Зеркальный образ утопленной части кольца пришёлся бы на обведённый пиксель. Что станет с его фрагментами в проходе «Отражение»?</translation>
    </message>
    <message>
        <source>Is that point above the floor, or below it?</source>
        <translation>Эта точка над полом или под ним?</translation>
    </message>
    <message>
        <source>A clip plane comes before every test.</source>
        <translation>Плоскость отсечения действует раньше всех тестов.</translation>
    </message>
    <message>
        <source>Framebuffers</source>
        <translation>Кадровые буферы</translation>
    </message>
    <message>
        <source>A pass needn&apos;t draw into the window. A **framebuffer** has its own colour, depth and stencil, and a later pass can read its colour as a texture.

Here the objects are filmed, and the film is shown on a screen. Click through the Steps panel to see both.</source>
        <translation>Проход не обязан рисовать в окно. У **кадрового буфера** свои цвет, глубина и трафарет, а более поздний проход может читать его цвет как текстуру.

Здесь объекты снимаются на плёнку, а плёнка показывается на экране. Пройдите по панели «Шаги», чтобы увидеть и то и другое.</translation>
    </message>
    <message>
        <source>The screen is empty, because &quot;Draw the objects&quot; draws into the window, which is cleared next. Send it into the film.</source>
        <translation>Экран пуст, потому что проход с объектами рисует в окно, а оно затем очищается. Направьте его на плёнку.</translation>
    </message>
    <message>
        <source>The ring now shows through the ball, though the depth test is on. Mend the film.</source>
        <translation>Теперь кольцо видно сквозь шар, хотя тест глубины включён. Исправьте плёнку.</translation>
    </message>
    <message>
        <source>A pass marks the **window&apos;s** stencil with 1. The next pass draws into the film, with the test `EQUAL 1`. Which stencil does it test?</source>
        <translation>Проход помечает трафарет **окна** единицей. Следующий рисует на плёнку с тестом `EQUAL 1`. Какой трафарет он проверяет?</translation>
    </message>
    <message>
        <source>The tests use the buffers of the framebuffer that is bound.</source>
        <translation>Тесты используют буферы того кадрового буфера, который привязан.</translation>
    </message>
    <message>
        <source>A small framebuffer costs less to draw. Make the film 32 by 24 pixels, and show each of them as a sharp square.</source>
        <translation>Маленький кадровый буфер дешевле рисовать. Сделайте плёнку размером 32 на 24 пикселя и покажите каждый из них чётким квадратом.</translation>
    </message>
    <message>
        <source>No step inherits the framebuffer of the step before.</source>
        <translation>Шаг не наследует кадровый буфер предыдущего шага.</translation>
    </message>
    <message>
        <source>Wire Draw Into to the state of &quot;Draw the objects&quot;.</source>
        <translation>Подключите узел, выбирающий кадровый буфер, к состоянию прохода с объектами.</translation>
    </message>
    <message>
        <source>Without a depth buffer, the depth test always passes.</source>
        <translation>Без буфера глубины тест глубины всегда проходит.</translation>
    </message>
    <message>
        <source>Give &quot;Film&quot; a depth and stencil format.</source>
        <translation>Задайте узлу «Плёнка» формат глубины и трафарета.</translation>
    </message>
    <message>
        <source>A framebuffer is a whole set of buffers.</source>
        <translation>Кадровый буфер — это целый набор буферов.</translation>
    </message>
    <message>
        <source>The window&apos;s</source>
        <translation>Трафарет окна</translation>
    </message>
    <message>
        <source>The film&apos;s</source>
        <translation>Трафарет плёнки</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Оба</translation>
    </message>
    <message>
        <source>The size is in fractions of the picture until its unit says otherwise.</source>
        <translation>Размер задан в долях изображения, пока не выбрана другая единица.</translation>
    </message>
    <message>
        <source>Set the unit to pixel, the size to 32, 24, and the Sampler&apos;s filter to NEAREST.</source>
        <translation>Выберите единицу pixel, размер 32, 24, а у сэмплера фильтр NEAREST.</translation>
    </message>
    <message>
        <source>Shaders</source>
        <translation>Шейдеры</translation>
    </message>
    <message>
        <source>A **fragment shader** runs once for each fragment, before the stencil and depth tests, and gives its colour. Select the Program node to read this one in the GLSL panel.

A `uniform` is a value that the application gives it, the same for a whole pass.</source>
        <translation>**Фрагментный шейдер** выполняется для каждого фрагмента до тестов трафарета и глубины и задаёт его цвет. Выберите узел «Программа», чтобы прочитать этот шейдер на панели GLSL.

`uniform` — значение, которое передаёт приложение, одно на весь проход.</translation>
    </message>
    <message>
        <source>Make the ball orange without touching the GLSL: give `tint` the value 1, 0.5, 0.</source>
        <translation>Сделайте шар оранжевым, не трогая GLSL: задайте `tint` значение 1, 0.5, 0.</translation>
    </message>
    <message>
        <source>A shader can throw its fragment away. Cut the ball into bands: `discard` wherever `fract(vPosition.y)` is above 0.5.</source>
        <translation>Шейдер может отбросить свой фрагмент. Разрежьте шар на полосы: `discard` везде, где `fract(vPosition.y)` больше 0.5.</translation>
    </message>
    <message>
        <source>What becomes of the fragment that gets furthest at the circled pixel?</source>
        <translation>Что станет с фрагментом, который пройдёт дальше всех в обведённом пикселе?</translation>
    </message>
    <message>
        <source>Another shader gives an alpha of 0 in the gaps, and doesn&apos;t discard. Blending is on, so it looks the same. What does the stencil hold in the gaps?</source>
        <translation>Другой шейдер даёт в промежутках альфу 0 и ничего не отбрасывает. Смешивание включено, поэтому выглядит так же. Что в трафарете в промежутках?</translation>
    </message>
    <message>
        <source>A fragment that can&apos;t be seen has still passed.</source>
        <translation>Невидимый фрагмент всё равно прошёл тесты.</translation>
    </message>
    <message>
        <source>A Uniforms node sets uniforms by name.</source>
        <translation>Узел с uniform-переменными задаёт их по имени.</translation>
    </message>
    <message>
        <source>Select the Uniforms node, or the Program, and change tint in the Inspector.</source>
        <translation>Выберите узел с uniform-переменными или «Программу» и измените tint в свойствах.</translation>
    </message>
    <message>
        <source>Edit the fragment stage in the GLSL panel.</source>
        <translation>Измените фрагментную стадию на панели GLSL.</translation>
    </message>
    <message>
        <source>Start main with: if (fract(vPosition.y) &gt; 0.5) discard;</source>
        <translation>Начните main так: if (fract(vPosition.y) &gt; 0.5) discard;</translation>
    </message>
    <message>
        <source>The ball&apos;s far side is culled before any shader runs.</source>
        <translation>Дальняя сторона шара отсекается раньше, чем запустится шейдер.</translation>
    </message>
    <message>
        <source>On the near side, y is 0.75 there.</source>
        <translation>На ближней стороне y там равен 0.75.</translation>
    </message>
    <message>
        <source>Blending comes after the tests and the stencil&apos;s ops.</source>
        <translation>Смешивание идёт после тестов и операций трафарета.</translation>
    </message>
    <message>
        <source>0, as with discard</source>
        <translation>0, как при discard</translation>
    </message>
    <message>
        <source>1, as on the bands</source>
        <translation>1, как на полосах</translation>
    </message>
    <message>
        <source>Deferred light volumes</source>
        <translation>Объёмы отложенного освещения</translation>
    </message>
    <message>
        <source>Deferred shading first records each pixel&apos;s colour and position in a **G-buffer**. Each lamp is then drawn as a ball of its reach, whose shader lights what the G-buffer holds there.

The ball also covers pixels that lie far in front of the lamp, or far behind it. The stencil can spare the shader those.</source>
        <translation>Отложенное освещение сначала записывает цвет и позицию каждого пикселя в **G-буфер**. Затем каждая лампа рисуется как шар её дальности, и его шейдер освещает то, что записано там в G-буфере.

Шар накрывает и пиксели, лежащие далеко перед лампой или за ней. Трафарет может избавить от них шейдер.</translation>
    </message>
    <message>
        <source>A surface is inside the ball if it hides the ball&apos;s back, and not its front. Make &quot;Mark&quot; add 1 for a hidden back face, and take 1 off for a hidden front face.</source>
        <translation>Поверхность внутри шара, если она скрывает его заднюю сторону, но не переднюю. Пусть проход «Пометить» прибавляет 1 за скрытую заднюю грань и вычитает 1 за скрытую переднюю.</translation>
    </message>
    <message>
        <source>The box stands in front of the ball. What becomes of the fragments of &quot;Mark&quot; at the circled pixel?</source>
        <translation>Ящик стоит перед шаром. Что станет с фрагментами прохода «Пометить» в обведённом пикселе?</translation>
    </message>
    <message>
        <source>Now let &quot;Light&quot; run only where the count says that the surface is inside.</source>
        <translation>Теперь пусть проход «Свет» работает только там, где по счёту поверхность внутри.</translation>
    </message>
    <message>
        <source>The camera has moved into the ball, and the light has gone out. Bring it back.</source>
        <translation>Камера вошла в шар, и свет погас. Верните его.</translation>
    </message>
    <message>
        <source>A hidden fragment is one that fails the depth test.</source>
        <translation>Скрытый фрагмент — тот, что не прошёл тест глубины.</translation>
    </message>
    <message>
        <source>Set depthFail to INCR_WRAP for BACK, and to DECR_WRAP for FRONT.</source>
        <translation>Задайте depthFail: INCR_WRAP для BACK и DECR_WRAP для FRONT.</translation>
    </message>
    <message>
        <source>&quot;Copy the depth&quot; gave the window the scene&apos;s depth.</source>
        <translation>Шаг «Копировать глубину» передал окну глубину сцены.</translation>
    </message>
    <message>
        <source>The box hides both the front and the back.</source>
        <translation>Ящик скрывает и переднюю, и заднюю сторону.</translation>
    </message>
    <message>
        <source>Elsewhere the two faces cancel, or neither counts.</source>
        <translation>В остальных местах две грани взаимно гасятся или не считается ни одна.</translation>
    </message>
    <message>
        <source>From inside, only the ball&apos;s back faces are there to draw.</source>
        <translation>Изнутри можно нарисовать только задние грани шара.</translation>
    </message>
    <message>
        <source>Cull FRONT in &quot;Light&quot;.</source>
        <translation>Отсекайте FRONT в проходе «Свет».</translation>
    </message>
    <message>
        <source>Debugging a captured program</source>
        <translation>Отладка захваченной программы</translation>
    </message>
    <message>
        <source>This graph is a frame of a running program, from **File &gt; Capture a Program**. It should show a green hill through a blue window, but there is no hill.

The Listing panel has the program&apos;s GL calls. Select a node to see the calls that it came from.</source>
        <translation>Этот граф — кадр работающей программы, полученный через **Файл &gt; Захватить программу**. В синем окне должен быть виден зелёный холм, но холма нет.

На панели «Листинг» — вызовы GL этой программы. Выберите узел, чтобы увидеть вызовы, из которых он получен.</translation>
    </message>
    <message>
        <source>Ask before you change anything. What becomes of the hill&apos;s fragment at the circled pixel?</source>
        <translation>Спросите, прежде чем что-то менять. Что станет с фрагментом холма в обведённом пикселе?</translation>
    </message>
    <message>
        <source>Mend that in the graph, with no need to build the program again. The Changes panel then lists the calls to change.

Also mend what the Problems panel says of the clear: it would show as soon as the camera moved.</source>
        <translation>Исправьте это в графе, не пересобирая программу. Панель «Изменения» покажет вызовы, которые нужно поменять.

Исправьте и то, что панель «Проблемы» говорит об очистке: это стало бы заметно при движении камеры.</translation>
    </message>
    <message>
        <source>The program calls `glStencilMask(0)` only after its clear. Why was the mask shut at the clear?</source>
        <translation>Программа вызывает `glStencilMask(0)` только после очистки. Почему же при очистке маска была закрыта?</translation>
    </message>
    <message>
        <source>GL keeps its state from one frame to the next.</source>
        <translation>GL сохраняет состояние от кадра к кадру.</translation>
    </message>
    <message>
        <source>Click that pixel in the picture, and read the Pixel panel.</source>
        <translation>Щёлкните по этому пикселю и прочитайте панель «Пиксель».</translation>
    </message>
    <message>
        <source>The window marked the stencil. What else did it write?</source>
        <translation>Окно пометило трафарет. Что ещё оно записало?</translation>
    </message>
    <message>
        <source>The window must not write depth, and the clear needs the stencil&apos;s mask open.</source>
        <translation>Окно не должно писать глубину, а для очистки маска трафарета должна быть открыта.</translation>
    </message>
    <message>
        <source>Add a Depth node with its write off to &quot;Draw and mark&quot;. Set the mask before the clear to 0xFF.</source>
        <translation>Добавьте в проход «Рисовать и пометить» узел «Глубина» без записи. Задайте маске перед очисткой 0xFF.</translation>
    </message>
    <message>
        <source>Look at the number of the first call in the Listing panel.</source>
        <translation>Посмотрите на номер первого вызова на панели «Листинг».</translation>
    </message>
    <message>
        <source>It was left so by the frame before</source>
        <translation>Её такой оставил прошлый кадр</translation>
    </message>
    <message>
        <source>A new context starts so</source>
        <translation>Так начинает новый контекст</translation>
    </message>
    <message>
        <source>Swapping the buffers shuts it</source>
        <translation>Её закрывает обмен буферов</translation>
    </message>
    <message>
        <source>All rim</source>
        <translation>Сплошной ободок</translation>
    </message>
    <message>
        <source>The outline should stay round the ring. Find out why it covers it.</source>
        <translation>Контур должен оставаться вокруг кольца. Выясните, почему он его закрывает.</translation>
    </message>
    <message>
        <source>Yesterday&apos;s window</source>
        <translation>Вчерашнее окно</translation>
    </message>
    <message>
        <source>The sheet should show on the right bar. Click a pixel there to ask why it doesn&apos;t, and bring it back.</source>
        <translation>Лист должен быть виден на правой полосе. Щёлкните там по пикселю, чтобы узнать, почему его нет, и верните его.</translation>
    </message>
    <message>
        <source>Set func to EQUAL and ref to 3.</source>
        <translation>Задайте func EQUAL и ref 3.</translation>
    </message>
    <message>
        <source>The shadow is missing. Click a pixel where it should be to ask why, and bring it back.</source>
        <translation>Тень пропала. Щёлкните по пикселю, где она должна быть, чтобы узнать почему, и верните её.</translation>
    </message>
    <message>
        <source>Switch the test on for &quot;Draw and mark&quot;.</source>
        <translation>Включите тест в проходе «Рисовать и пометить».</translation>
    </message>
    <message>
        <source>A ghost in the air</source>
        <translation>Призрак в воздухе</translation>
    </message>
    <message>
        <source>Something shows that the goal doesn&apos;t have. Find the pass that draws it.</source>
        <translation>Видно то, чего нет в образце. Найдите проход, который это рисует.</translation>
    </message>
    <message>
        <source>A counting pass should leave no colour.</source>
        <translation>Считающий проход не должен оставлять цвета.</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Холм</translation>
    </message>
    <message>
        <source>Draw through stencil</source>
        <translation>Рисовать через трафарет</translation>
    </message>
    <message>
        <source>Copy the depth</source>
        <translation>Копировать глубину</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Плёнка</translation>
    </message>
    <message>
        <source>Draw the screen</source>
        <translation>Рисовать экран</translation>
    </message>
    <message>
        <source>Clear the film</source>
        <translation>Очистить плёнку</translation>
    </message>
</context>
<context>
    <name>frisket::Analyst</name>
    <message>
        <source>The graph&apos;s listing can&apos;t be read: %1</source>
        <translation>Не удаётся прочитать листинг графа: %1</translation>
    </message>
    <message>
        <source>The checks could not run, as they got no OpenGL 3.3 context.</source>
        <translation>Проверки не выполнены: для них не удалось создать контекст OpenGL 3.3.</translation>
    </message>
</context>
<context>
    <name>frisket::AssignDialog</name>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Make an Assignment</source>
        <translation>Создать задание</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Условие</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Заготовка</translation>
    </message>
    <message>
        <source>Permitted nodes</source>
        <translation>Разрешённые узлы</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Критерии</translation>
    </message>
    <message>
        <source>Can&apos;t make the assignment</source>
        <translation>Не удаётся создать задание</translation>
    </message>
    <message>
        <source>Offer automatic fixes</source>
        <translation>Предлагать автоматические исправления</translation>
    </message>
    <message>
        <source>What the students are to do.</source>
        <translation>Что должны сделать студенты.</translation>
    </message>
    <message>
        <source>Hints, one on each line.</source>
        <translation>Подсказки, по одной в строке.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Узел</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>In the starter</source>
        <translation>В заготовке</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Заблокирован</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Критерий</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрыт</translation>
    </message>
    <message>
        <source>Its colour or width counts</source>
        <translation>Цвет или ширина учитываются</translation>
    </message>
</context>
<context>
    <name>frisket::Canvas</name>
    <message>
        <source>Node graph</source>
        <translation>Граф узлов</translation>
    </message>
    <message>
        <source>Type to find a node</source>
        <translation>Введите текст для поиска узла</translation>
    </message>
    <message>
        <source>Move the mouse, and click to put it down. Esc cancels.</source>
        <translation>Двигайте мышь и щёлкните, чтобы положить. Esc — отмена.</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt;&lt;p&gt;Carries %2. Drag to a port, or to empty space for what fits.&lt;/p&gt;</source>
        <translation>&lt;b&gt;%1&lt;/b&gt;&lt;p&gt;Передаёт: %2. Перетащите на порт или на пустое место, чтобы выбрать подходящий узел.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&lt;p&gt;Right-click to insert a node, or double-click for a reroute. Ctrl+right-drag cuts.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Правый щелчок вставляет узел, двойной — точку перегиба. Ctrl с правой кнопкой перерезает.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Изменить %1</translation>
    </message>
    <message>
        <source>label</source>
        <translation>подпись</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Соединить</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Отсоединить</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Переместить</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Изменить размер</translation>
    </message>
    <message>
        <source>Cut wires</source>
        <translation>Перерезать связи</translation>
    </message>
    <message>
        <source>Can&apos;t connect: no input of &quot;%1&quot; takes %2.</source>
        <translation>Нельзя соединить: у «%1» нет входа типа «%2».</translation>
    </message>
    <message>
        <source>Can&apos;t connect: &quot;%1&quot; doesn&apos;t give %2.</source>
        <translation>Нельзя соединить: у «%1» нет выхода типа «%2».</translation>
    </message>
    <message>
        <source>&lt;p&gt;Click a line to select that node. Double-click to unfold.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Щёлкните по строке, чтобы выбрать этот узел. Двойной щелчок разворачивает.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>frisket::CaptureDialog</name>
    <message>
        <source>Graph</source>
        <translation>Граф</translation>
    </message>
    <message>
        <source>Frisket graphs (*.frisket);;All files (*)</source>
        <translation>Графы Frisket (*.frisket);;Все файлы (*)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Запустить</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Остановить</translation>
    </message>
    <message>
        <source>Show Those &amp;Nearby</source>
        <translation>Показать &amp;соседние</translation>
    </message>
    <message>
        <source>&amp;Import the Frame</source>
        <translation>&amp;Импортировать кадр</translation>
    </message>
    <message>
        <source>Capture a Program</source>
        <translation>Захват программы</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;Аргументы</translation>
    </message>
    <message>
        <source>Run in</source>
        <translation>Рабочая папка</translation>
    </message>
    <message>
        <source>Double quotes keep spaces. No shell reads these.</source>
        <translation>Двойные кавычки сохраняют пробелы. Оболочка их не читает.</translation>
    </message>
    <message>
        <source>The program&apos;s folder</source>
        <translation>Папка программы</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Кадры</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Кадр</translation>
    </message>
    <message>
        <source>Can&apos;t capture</source>
        <translation>Не удалось захватить</translation>
    </message>
    <message>
        <source>Run the program until it shows what you want to look at. Then close it, or press Stop.</source>
        <translation>Запустите программу и дождитесь нужной картинки. Затем закройте её или нажмите «Остановить».</translation>
    </message>
    <message>
        <source>Can&apos;t capture: %1</source>
        <translation>Не удалось захватить: %1</translation>
    </message>
    <message>
        <source>The program is running. Close it, or press Stop.</source>
        <translation>Программа работает. Закройте её или нажмите «Остановить».</translation>
    </message>
    <message>
        <source>Frames so far: at least %1</source>
        <translation>Кадров пока: не меньше %1</translation>
    </message>
    <message>
        <source>Replaying the trace, for pictures of its frames…</source>
        <translation>Трасса воспроизводится, чтобы показать её кадры…</translation>
    </message>
    <message>
        <source>Choose a frame. There are %1.</source>
        <translation>Выберите кадр. Всего их %1.</translation>
    </message>
    <message>
        <source>They have no pictures: %1</source>
        <translation>Картинок для них нет: %1</translation>
    </message>
    <message>
        <source>Reading frame %1…</source>
        <translation>Чтение кадра %1…</translation>
    </message>
</context>
<context>
    <name>frisket::ChangesPanel</name>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>The calls to change in the captured program, for it to draw this graph.</source>
        <translation>Вызовы, которые нужно изменить в захваченной программе, чтобы она рисовала этот граф.</translation>
    </message>
</context>
<context>
    <name>frisket::CodePanel</name>
    <message>
        <source>Export target</source>
        <translation>Цель экспорта</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>Копировать всё</translation>
    </message>
    <message>
        <source>Copies the whole function.</source>
        <translation>Копирует всю функцию.</translation>
    </message>
    <message>
        <source>Copy Pass</source>
        <translation>Копировать проход</translation>
    </message>
    <message>
        <source>Copies the selected pass alone, with all of its state.</source>
        <translation>Копирует только выбранный проход со всем его состоянием.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Copied the function.</source>
        <translation>Функция скопирована.</translation>
    </message>
    <message>
        <source>Copied &quot;%1&quot;.</source>
        <translation>Скопировано: «%1».</translation>
    </message>
    <message>
        <source>Select a pass first.</source>
        <translation>Сначала выберите проход.</translation>
    </message>
    <message>
        <source>%1 can&apos;t express this graph: %2</source>
        <translation>%1 не может выразить этот граф: %2</translation>
    </message>
    <message>
        <source>Shows the selected pass in OpenGL, and beside it in Vulkan.</source>
        <translation>Показывает выбранный проход в OpenGL и рядом в Vulkan.</translation>
    </message>
</context>
<context>
    <name>frisket::CompareDialog</name>
    <message>
        <source>Compare</source>
        <translation>Сравнить</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Ваш граф</translation>
    </message>
    <message>
        <source>The goal, from your camera</source>
        <translation>Образец с вашей камеры</translation>
    </message>
    <message>
        <source>Red pixels differ. Click one to ask why.</source>
        <translation>Красные пиксели отличаются. Щёлкните по одному, чтобы узнать почему.</translation>
    </message>
    <message>
        <source>&amp;Select That Step</source>
        <translation>&amp;Выбрать этот шаг</translation>
    </message>
    <message>
        <source>Can&apos;t compare</source>
        <translation>Не удалось сравнить</translation>
    </message>
</context>
<context>
    <name>frisket::CoursePanel</name>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Your teacher&apos;s</source>
        <translation>От преподавателя</translation>
    </message>
    <message>
        <source>Repair this graph</source>
        <translation>Почините граф</translation>
    </message>
    <message>
        <source>Back to the Assignment</source>
        <translation>Назад к заданию</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
</context>
<context>
    <name>frisket::Debugger</name>
    <message>
        <source>window</source>
        <translation>окно</translation>
    </message>
</context>
<context>
    <name>frisket::Document</name>
    <message>
        <source>Reload</source>
        <translation>Перезагрузить</translation>
    </message>
    <message>
        <source>That would go over the limit of 50,000 nodes.</source>
        <translation>Это превысило бы предел в 50 000 узлов.</translation>
    </message>
    <message>
        <source>A subgraph can&apos;t use itself: %1.</source>
        <translation>Подграф не может использовать сам себя: %1.</translation>
    </message>
    <message>
        <source>Wires that lost their port were removed: %1. Undo brings them back.</source>
        <translation>Удалены связи, потерявшие порт: %1. Отмена вернёт их.</translation>
    </message>
</context>
<context>
    <name>frisket::ExercisePage</name>
    <message>
        <source>Show the difference</source>
        <translation>Показать разницу</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Make the picture match the goal.</source>
        <translation>Добейтесь, чтобы изображение совпало с образцом.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>That&apos;s right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>Not that. Follow the fragment through each test.</source>
        <translation>Нет. Проследите путь фрагмента через каждый тест.</translation>
    </message>
    <message>
        <source>Red pixels differ from the goal.</source>
        <translation>Красные пиксели отличаются от образца.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Not that.</source>
        <translation>Не то.</translation>
    </message>
</context>
<context>
    <name>frisket::ExportDialog</name>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Отчёт</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>&amp;Проверить</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Экспортировать</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>&amp;Цель</translation>
    </message>
    <message>
        <source>Verify opens the page in Chromium, and compares it with the preview.</source>
        <translation>«Проверить» открывает страницу в Chromium и сравнивает её с предпросмотром.</translation>
    </message>
    <message>
        <source>Verify builds the project, runs it, and compares it with the preview.</source>
        <translation>«Проверить» собирает проект, запускает его и сравнивает с предпросмотром.</translation>
    </message>
    <message>
        <source>Can&apos;t export: %1</source>
        <translation>Не удаётся экспортировать: %1</translation>
    </message>
    <message>
        <source>Can&apos;t export</source>
        <translation>Не удаётся экспортировать</translation>
    </message>
    <message>
        <source>Can&apos;t verify: %1</source>
        <translation>Не удаётся проверить: %1</translation>
    </message>
    <message>
        <source>The picture is red where the colour differs, and blue where the stencil does.</source>
        <translation>Изображение красное там, где отличается цвет, и синее там, где отличается трафарет.</translation>
    </message>
    <message>
        <source>&amp;Namespace</source>
        <translation>&amp;Пространство имён</translation>
    </message>
</context>
<context>
    <name>frisket::FileMenu</name>
    <message>
        <source>Frisket graphs (*.frisket);;All files (*)</source>
        <translation>Графы Frisket (*.frisket);;Все файлы (*)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Создать</translation>
    </message>
    <message>
        <source>New from E&amp;ffect…</source>
        <translation>Создать из э&amp;ффекта…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Со&amp;хранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Export Code…</source>
        <translation>&amp;Экспорт кода…</translation>
    </message>
    <message>
        <source>Export &amp;Picture of the Graph…</source>
        <translation>Экспорт &amp;рисунка графа…</translation>
    </message>
    <message>
        <source>Add &amp;Model or Image…</source>
        <translation>Добавить &amp;модель или изображение…</translation>
    </message>
    <message>
        <source>&amp;Import Subgraphs…</source>
        <translation>&amp;Импорт подграфов…</translation>
    </message>
    <message>
        <source>Save Sub&amp;graph…</source>
        <translation>Сохранить под&amp;граф…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Несохранённые изменения</translation>
    </message>
    <message>
        <source>Save the changes to this graph?</source>
        <translation>Сохранить изменения в этом графе?</translation>
    </message>
    <message>
        <source>Recover unsaved work?</source>
        <translation>Восстановить несохранённую работу?</translation>
    </message>
    <message>
        <source>Frisket ended on %1 with unsaved changes to %2. Recover them?</source>
        <translation>Frisket завершился %1 с несохранёнными изменениями (%2). Восстановить их?</translation>
    </message>
    <message>
        <source>a new graph</source>
        <translation>новый граф</translation>
    </message>
    <message>
        <source>Can&apos;t recover</source>
        <translation>Не удаётся восстановить</translation>
    </message>
    <message>
        <source>Can&apos;t open the file</source>
        <translation>Не удаётся открыть файл</translation>
    </message>
    <message>
        <source>Can&apos;t import</source>
        <translation>Не удаётся импортировать</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Import Subgraphs</source>
        <translation>Импорт подграфов</translation>
    </message>
    <message>
        <source>%1 has no subgraph.</source>
        <translation>В %1 нет подграфа.</translation>
    </message>
    <message>
        <source>Import subgraphs</source>
        <translation>Импорт подграфов</translation>
    </message>
    <message>
        <source>Imported. The add menu now has a Use of each subgraph.</source>
        <translation>Импортировано. В меню добавления появился «Вызов» каждого подграфа.</translation>
    </message>
    <message>
        <source>Select a Subgraph or a Use node first.</source>
        <translation>Сначала выберите узел «Подграф» или «Вызов».</translation>
    </message>
    <message>
        <source>Save Subgraph</source>
        <translation>Сохранить подграф</translation>
    </message>
    <message>
        <source>Can&apos;t save the file</source>
        <translation>Не удаётся сохранить файл</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Экспортировано в %1</translation>
    </message>
    <message>
        <source>Export a Picture of the Graph</source>
        <translation>Экспорт рисунка графа</translation>
    </message>
    <message>
        <source>SVG (*.svg);;PNG (*.png)</source>
        <translation>SVG (*.svg);;PNG (*.png)</translation>
    </message>
    <message>
        <source>Can&apos;t export</source>
        <translation>Не удаётся экспортировать</translation>
    </message>
    <message>
        <source>That file has changed since, so they will open as a new graph.</source>
        <translation>С тех пор этот файл изменился, поэтому они откроются как новый граф.</translation>
    </message>
    <message>
        <source>&amp;Capture a Program…</source>
        <translation>&amp;Захватить программу…</translation>
    </message>
    <message>
        <source>Graphs, traces and source files (*.frisket *.trace *.%1);;All files (*)</source>
        <translation>Графы, трассы и исходный код (*.frisket *.trace *.%1);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Галерея</translation>
    </message>
    <message>
        <source>Pu&amp;blish the Picture…</source>
        <translation>Опу&amp;бликовать изображение…</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Опубликовать</translation>
    </message>
    <message>
        <source>App&amp;ly an Effect…</source>
        <translation>Применить &amp;эффект…</translation>
    </message>
    <message>
        <source>Select some geometry first, or click it in the picture.</source>
        <translation>Сначала выберите геометрию или щёлкните по ней на изображении.</translation>
    </message>
    <message>
        <source>Apply to all of %1</source>
        <translation>Применить ко всему: %1</translation>
    </message>
    <message>
        <source>Apply to the part %1</source>
        <translation>Применить к части %1</translation>
    </message>
    <message>
        <source>Can&apos;t use %1. Frisket takes .frisket, .trace, source, GLSL, OBJ, glTF, GLB, FBX, COLLADA, STL, PLY, PNG and JPEG files.</source>
        <translation>Нельзя использовать %1. Frisket принимает файлы .frisket, .trace, исходный код, GLSL, OBJ, glTF, GLB, FBX, COLLADA, STL, PLY, PNG и JPEG.</translation>
    </message>
    <message>
        <source>Models and images (*.%1 *.png *.jpg *.jpeg)</source>
        <translation>Модели и изображения (*.%1 *.png *.jpg *.jpeg)</translation>
    </message>
</context>
<context>
    <name>frisket::Form</name>
    <message>
        <source>Change %1</source>
        <translation>Изменить %1</translation>
    </message>
    <message>
        <source>%1 (wired)</source>
        <translation>%1 (по связи)</translation>
    </message>
</context>
<context>
    <name>frisket::FuncTable</name>
    <message>
        <source>stored</source>
        <translation>хранимое</translation>
    </message>
    <message>
        <source>No stored value passes.</source>
        <translation>Не проходит ни одно хранимое значение.</translation>
    </message>
    <message>
        <source>Of 256 values, %1 pass: %2</source>
        <translation>Из 256 значений проходят %1: %2</translation>
    </message>
</context>
<context>
    <name>frisket::Gallery</name>
    <message>
        <source>New from Effect</source>
        <translation>Создать из эффекта</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>Apply an Effect</source>
        <translation>Применить эффект</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Группы</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Type to find an effect</source>
        <translation>Введите текст, чтобы найти эффект</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Применить к</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Ничего не найдено.</translation>
    </message>
    <message>
        <source>This effect is a whole scene. It takes the place of your graph&apos;s steps and camera.</source>
        <translation>Этот эффект — целая сцена. Он заменит шаги и камеру вашего графа.</translation>
    </message>
    <message>
        <source>Its steps are added after your graph&apos;s.</source>
        <translation>Его шаги добавятся после шагов вашего графа.</translation>
    </message>
</context>
<context>
    <name>frisket::GlslPanel</name>
    <message>
        <source>Find (Ctrl+F)</source>
        <translation>Найти (Ctrl+F)</translation>
    </message>
    <message>
        <source>Select a Program or a Shader node, or paste a whole shader here.</source>
        <translation>Выберите узел «Программа» или «Шейдер» либо вставьте сюда целый шейдер.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Изменить %1</translation>
    </message>
    <message>
        <source>%1, from %2. Edit it in your own editor.</source>
        <translation>%1, из файла %2. Правьте его в своём редакторе.</translation>
    </message>
    <message>
        <source>Link a File…</source>
        <translation>Связать с файлом…</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Отвязать</translation>
    </message>
    <message>
        <source>Reads this stage from a file, and again whenever it is saved.</source>
        <translation>Читает эту стадию из файла и перечитывает при каждом его сохранении.</translation>
    </message>
    <message>
        <source>Copies the file&apos;s text into the node.</source>
        <translation>Копирует текст файла в узел.</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Совпадений: %1</translation>
    </message>
</context>
<context>
    <name>frisket::GradeDialog</name>
    <message>
        <source>Assignment</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Frisket graphs (*.frisket);;All files (*)</source>
        <translation>Графы Frisket (*.frisket);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>Работы</translation>
    </message>
    <message>
        <source>Submissions marked: %1. See marks.csv and report.html in %2.</source>
        <translation>Оценено работ: %1. См. marks.csv и report.html в %2.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Оценки</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>&amp;Grade</source>
        <translation>&amp;Оценить</translation>
    </message>
    <message>
        <source>Open the &amp;Report</source>
        <translation>Открыть от&amp;чёт</translation>
    </message>
    <message>
        <source>Can&apos;t grade</source>
        <translation>Не удаётся оценить</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Журнал оценок</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Таблицы (*.csv)</translation>
    </message>
    <message>
        <source>Grade a Class</source>
        <translation>Проверить работы группы</translation>
    </message>
    <message>
        <source>Zip…</source>
        <translation>Zip…</translation>
    </message>
    <message>
        <source>Only for a gradebook with several assignments</source>
        <translation>Только для журнала с несколькими заданиями</translation>
    </message>
    <message>
        <source>Its column</source>
        <translation>Его столбец</translation>
    </message>
</context>
<context>
    <name>frisket::HistoryPanel</name>
    <message>
        <source>after the step shown</source>
        <translation>после показанного шага</translation>
    </message>
    <message>
        <source>Pixel history</source>
        <translation>История пикселя</translation>
    </message>
    <message>
        <source>Click a pixel of the picture to see what touched it, and why.</source>
        <translation>Щёлкните пиксель изображения, чтобы узнать, что его затронуло и почему.</translation>
    </message>
    <message>
        <source>Pixel %1, %2 of %3 × %4</source>
        <translation>Пиксель %1, %2 из %3 × %4</translation>
    </message>
    <message>
        <source>There are more. &lt;code&gt;frisket explain&lt;/code&gt; lists them all.</source>
        <translation>Есть и другие. &lt;code&gt;frisket explain&lt;/code&gt; выводит все.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>part %1</source>
        <translation>часть %1</translation>
    </message>
    <message>
        <source>material %1</source>
        <translation>материал %1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>круг %1</translation>
    </message>
    <message>
        <source>This decided the pixel.</source>
        <translation>Это определило пиксель.</translation>
    </message>
</context>
<context>
    <name>frisket::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>&lt;p&gt;Select a node to edit it, or click or drag a value on it.&lt;/p&gt;&lt;p&gt;Right-click the canvas to add a node or a ready pass, and drag between ports to wire it. &lt;b&gt;M&lt;/b&gt; mutes the selection: try that on a clip plane.&lt;/p&gt;&lt;p&gt;Click a pixel of the picture to ask why it is so. &lt;b&gt;F3&lt;/b&gt; finds any command.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Выберите узел для правки либо щёлкните или потяните значение на нём.&lt;/p&gt;&lt;p&gt;Правый щелчок по холсту добавляет узел или готовый проход; тяните от порта к порту, чтобы соединить. &lt;b&gt;M&lt;/b&gt; отключает выбранное: попробуйте на плоскости отсечения.&lt;/p&gt;&lt;p&gt;Щёлкните пиксель изображения, чтобы узнать, почему он такой. &lt;b&gt;F3&lt;/b&gt; найдёт любую команду.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Runs the graph as if without this node.</source>
        <translation>Выполняет граф так, будто этого узла нет.</translation>
    </message>
    <message>
        <source>Drag to change the order of drawing.</source>
        <translation>Перетащите, чтобы изменить порядок рисования.</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Изменить порядок</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Отключён</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>Открыт наружу</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>An exported web page gets a switch that mutes this node.</source>
        <translation>На экспортированной веб-странице появится переключатель, отключающий этот узел.</translation>
    </message>
    <message>
        <source>Switch on the page</source>
        <translation>Переключатель на странице</translation>
    </message>
    <message>
        <source>The values that a program can set while it runs, in the header and Vulkan exports, and a web page&apos;s sliders. One that has a wire is left out.</source>
        <translation>Значения, которые программа может менять во время работы в экспорте в заголовок и Vulkan, и ползунки веб-страницы. Значение со связью пропускается.</translation>
    </message>
</context>
<context>
    <name>frisket::Layouts</name>
    <message>
        <source>Layout for Building</source>
        <translation>Раскладка для построения</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Построение</translation>
    </message>
    <message>
        <source>Layout for Debugging</source>
        <translation>Раскладка для отладки</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Отладка</translation>
    </message>
    <message>
        <source>Layout for Learning</source>
        <translation>Раскладка для обучения</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>Режим &amp;презентации</translation>
    </message>
    <message>
        <source>&amp;Reset Panels</source>
        <translation>Сб&amp;росить панели</translation>
    </message>
</context>
<context>
    <name>frisket::LessonRecorder</name>
    <message>
        <source>The step&apos;s text, in Markdown</source>
        <translation>Текст шага в Markdown</translation>
    </message>
    <message>
        <source>A choice on each line, with * before the right one</source>
        <translation>По одному варианту в строке, * перед верным</translation>
    </message>
    <message>
        <source>Hints, one on each line.</source>
        <translation>Подсказки, по одной в строке.</translation>
    </message>
    <message>
        <source>The stencil must match too</source>
        <translation>Трафарет тоже должен совпасть</translation>
    </message>
    <message>
        <source>An edit</source>
        <translation>Правка</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Чтение</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>Вопрос</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Make the edits that answer the step, write its text, and record it.</source>
        <translation>Сделайте правки, которые решают шаг, напишите его текст и запишите шаг.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Choose a step in the list first.</source>
        <translation>Сначала выберите шаг в списке.</translation>
    </message>
    <message>
        <source>Add the Picture</source>
        <translation>Вставить кадр</translation>
    </message>
    <message>
        <source>Puts what the graph now draws into the text.</source>
        <translation>Вставляет в текст то, что граф рисует сейчас.</translation>
    </message>
    <message>
        <source>Add an Image…</source>
        <translation>Вставить файл…</translation>
    </message>
    <message>
        <source>Puts an image file into the text.</source>
        <translation>Вставляет в текст файл изображения.</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>Начать отсюда</translation>
    </message>
    <message>
        <source>The next step starts from the graph as it is now.</source>
        <translation>Следующий шаг начнётся с графа в его нынешнем виде.</translation>
    </message>
    <message>
        <source>Record the Step</source>
        <translation>Записать шаг</translation>
    </message>
    <message>
        <source>Adds a step, whose answer is the edits since the last.</source>
        <translation>Добавляет шаг, ответ на который — правки со времени прошлого шага.</translation>
    </message>
    <message>
        <source>Replace the Text</source>
        <translation>Заменить текст</translation>
    </message>
    <message>
        <source>Gives the chosen step this text and these hints.</source>
        <translation>Даёт выбранному шагу этот текст и эти подсказки.</translation>
    </message>
    <message>
        <source>Remove the Step</source>
        <translation>Удалить шаг</translation>
    </message>
    <message>
        <source>Removes the chosen step.</source>
        <translation>Удаляет выбранный шаг.</translation>
    </message>
    <message>
        <source>A lesson has at least one step. Record another first.</source>
        <translation>В уроке хотя бы один шаг. Сначала запишите другой.</translation>
    </message>
    <message>
        <source>Write the step&apos;s text first.</source>
        <translation>Сначала напишите текст шага.</translation>
    </message>
    <message>
        <source>A question needs two choices or more, with * before one of them.</source>
        <translation>Вопросу нужно не меньше двух вариантов и * перед одним из них.</translation>
    </message>
    <message>
        <source>These edits change nothing that Check looks at, so the step would pass as it starts.</source>
        <translation>Эти правки не меняют ничего из того, что видит проверка, и шаг был бы пройден сразу.</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>Сохранено в %1.</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Несохранённые изменения</translation>
    </message>
    <message>
        <source>The text that you typed is in no step of the lesson yet.</source>
        <translation>Набранный текст ещё не записан ни в один шаг урока.</translation>
    </message>
</context>
<context>
    <name>frisket::ListingPanel</name>
    <message>
        <source>Listing</source>
        <translation>Листинг</translation>
    </message>
    <message>
        <source>✓ imported    · ignored    ? not understood</source>
        <translation>✓ импортирована    · пропущена    ? не понята</translation>
    </message>
    <message>
        <source>&amp;Forget the Listing</source>
        <translation>&amp;Забыть листинг</translation>
    </message>
    <message>
        <source>Forget the listing</source>
        <translation>Забыть листинг</translation>
    </message>
</context>
<context>
    <name>frisket::MainWindow</name>
    <message>
        <source>Type to find a command</source>
        <translation>Введите текст для поиска команды</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>Co&amp;mmands…</source>
        <translation>Ко&amp;манды…</translation>
    </message>
    <message>
        <source>Paste &amp;GL Code</source>
        <translation>Вставить код &amp;GL</translation>
    </message>
    <message>
        <source>&amp;Node</source>
        <translation>&amp;Узел</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Next Panel</source>
        <translation>&amp;Следующая панель</translation>
    </message>
    <message>
        <source>Stencil &amp;Buffer</source>
        <translation>&amp;Буфер трафарета</translation>
    </message>
    <message>
        <source>Change stencil buffer</source>
        <translation>Изменить буфер трафарета</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Панели</translation>
    </message>
</context>
<context>
    <name>frisket::Manual</name>
    <message>
        <source>Frisket&apos;s Manual</source>
        <translation>Руководство Frisket</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
</context>
<context>
    <name>frisket::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Мини-карта</translation>
    </message>
</context>
<context>
    <name>frisket::NumberEdit</name>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>«%1» — не целое число.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«%1» — не число.</translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <translation>Должно быть от %1 до %2.</translation>
    </message>
</context>
<context>
    <name>frisket::PartsPanel</name>
    <message>
        <source>Select a Model node, or click a model in the picture, to see its parts.</source>
        <translation>Выберите узел «Модель» или щёлкните по модели на изображении, чтобы увидеть её части.</translation>
    </message>
    <message>
        <source>Make a Node of the Part</source>
        <translation>Сделать часть узлом</translation>
    </message>
    <message>
        <source>Apply an Effect…</source>
        <translation>Применить эффект…</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Части</translation>
    </message>
    <message>
        <source>At least one part is drawn. To draw none, mute the node.</source>
        <translation>Рисуется хотя бы одна часть. Чтобы не рисовать ничего, отключите узел.</translation>
    </message>
    <message>
        <source>Choose parts</source>
        <translation>Выбрать части</translation>
    </message>
</context>
<context>
    <name>frisket::PathEdit</name>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
    <message>
        <source>%1: give a path first.</source>
        <translation>%1: сначала укажите путь.</translation>
    </message>
</context>
<context>
    <name>frisket::PicturePanel</name>
    <message>
        <source>Click a pixel to ask why. Drag to orbit.</source>
        <translation>Щелчок по пикселю: почему он такой. Тяните для облёта.</translation>
    </message>
    <message>
        <source>%1, %2:  stencil %3  depth %4  colour %5</source>
        <translation>%1, %2:  трафарет %3  глубина %4  цвет %5</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Увеличение</translation>
    </message>
    <message>
        <source>Magnifies the picture, and leaves the camera as it is. So does Ctrl with the wheel.</source>
        <translation>Увеличивает изображение, не трогая камеру. То же делает Ctrl с колесом.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Подогнать</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Разрешение</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels. Choose one, or type it.</source>
        <translation>Размер изображения в пикселях. Выберите или введите его.</translation>
    </message>
    <message>
        <source>Panel&apos;s size</source>
        <translation>Как у панели</translation>
    </message>
    <message>
        <source>Click a pixel to ask why. Drag to pan.</source>
        <translation>Щёлкните по пикселю, чтобы узнать почему. Тяните для сдвига.</translation>
    </message>
</context>
<context>
    <name>frisket::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Проблем не найдено.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>И ещё %1.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>call %1</source>
        <translation>вызов %1</translation>
    </message>
</context>
<context>
    <name>frisket::ProgramForm</name>
    <message>
        <source>Uniforms get their controls here once a pass draws with the GLSL.</source>
        <translation>Настройки uniform-переменных появятся здесь, когда этот GLSL будет использован в проходе.</translation>
    </message>
    <message>
        <source>The pass whose values are shown</source>
        <translation>Проход, значения которого показаны</translation>
    </message>
    <message>
        <source>In the pass &quot;%1&quot;</source>
        <translation>В проходе «%1»</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniform-переменные</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>И ещё %1.</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Атрибуты</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Изменить %1</translation>
    </message>
    <message>
        <source>What feeds %1</source>
        <translation>Источник для %1</translation>
    </message>
</context>
<context>
    <name>frisket::PublishDialog</name>
    <message>
        <source>&amp;Anti-alias</source>
        <translation>&amp;Сглаживать</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Pictures and movies (*.png *.gif *.mp4)</source>
        <translation>Изображения и видео (*.png *.gif *.mp4)</translation>
    </message>
    <message>
        <source>Publish the Picture</source>
        <translation>Опубликовать изображение</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Трафарет</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Stencil on colour</source>
        <translation>Трафарет на цвете</translation>
    </message>
    <message>
        <source>Fates</source>
        <translation>Исходы</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>Одно изображение</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Turntable</source>
        <translation>Полный оборот</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Шаг за шагом</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Со&amp;хранить</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Размер</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>&amp;Движение</translation>
    </message>
    <message>
        <source>&amp;Frames</source>
        <translation>К&amp;адры</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Кадров в секунду</translation>
    </message>
    <message>
        <source>Can&apos;t publish</source>
        <translation>Не удалось опубликовать</translation>
    </message>
    <message>
        <source>%1: a movie&apos;s name must end in .gif or .mp4</source>
        <translation>%1: имя видео должно оканчиваться на .gif или .mp4</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>Изображение скопировано.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
</context>
<context>
    <name>frisket::RecentMenu</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Недавние</translation>
    </message>
</context>
<context>
    <name>frisket::Recovery</name>
    <message>
        <source>Can&apos;t keep a recovery copy. %1</source>
        <translation>Не удаётся сохранить копию для восстановления. %1</translation>
    </message>
</context>
<context>
    <name>frisket::Reloader</name>
    <message>
        <source>The file has changed</source>
        <translation>Файл изменился</translation>
    </message>
    <message>
        <source>Another program changed %1, and you have edits here. Load its version? Undo brings yours back.</source>
        <translation>Другая программа изменила %1, а у вас здесь есть правки. Загрузить её версию? Отмена вернёт вашу.</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>Перезагружено: %1</translation>
    </message>
    <message>
        <source>The file changed on disk, and the graph stays as it is here. %1</source>
        <translation>Файл на диске изменился, а граф остаётся таким, как здесь. %1</translation>
    </message>
</context>
<context>
    <name>frisket::ScenePanel</name>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>Off shows what a window that asked for no stencil bits does.</source>
        <translation>Если выключить, видно, что делает окно, не запросившее битов трафарета.</translation>
    </message>
    <message>
        <source>Add a light</source>
        <translation>Добавить источник</translation>
    </message>
    <message>
        <source>&lt;b&gt;Camera&lt;/b&gt;</source>
        <translation>&lt;b&gt;Камера&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Where the camera is (gluLookAt).</source>
        <translation>Где находится камера (gluLookAt).</translation>
    </message>
    <message>
        <source>What it looks at (gluLookAt).</source>
        <translation>На что она смотрит (gluLookAt).</translation>
    </message>
    <message>
        <source>The vertical angle, in degrees (gluPerspective).</source>
        <translation>Вертикальный угол в градусах (gluPerspective).</translation>
    </message>
    <message>
        <source>The nearest distance drawn (gluPerspective).</source>
        <translation>Ближайшее рисуемое расстояние (gluPerspective).</translation>
    </message>
    <message>
        <source>The farthest distance drawn (gluPerspective).</source>
        <translation>Самое дальнее рисуемое расстояние (gluPerspective).</translation>
    </message>
    <message>
        <source>&lt;b&gt;Light %1&lt;/b&gt;</source>
        <translation>&lt;b&gt;Источник %1&lt;/b&gt;</translation>
    </message>
    <message>
        <source>With 0 last, the direction towards the light; with 1, its place (glLightfv).</source>
        <translation>С 0 в конце — направление на источник; с 1 — его положение (glLightfv).</translation>
    </message>
    <message>
        <source>Its colour and strength (glLightfv).</source>
        <translation>Его цвет и сила (glLightfv).</translation>
    </message>
    <message>
        <source>Remove light %1</source>
        <translation>Удалить источник %1</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Stencil buffer</source>
        <translation>Буфер трафарета</translation>
    </message>
</context>
<context>
    <name>frisket::SearchMenu</name>
    <message>
        <source>Matches</source>
        <translation>Совпадения</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Ничего не найдено.</translation>
    </message>
</context>
<context>
    <name>frisket::StatePanel</name>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Лицевые</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Обратные</translation>
    </message>
    <message>
        <source>At the step before: %1</source>
        <translation>На предыдущем шаге: %1</translation>
    </message>
    <message>
        <source>Set by &quot;%1&quot;. Double-click to go there.</source>
        <translation>Задано узлом «%1». Двойной щелчок — перейти к нему.</translation>
    </message>
</context>
<context>
    <name>frisket::StepCard</name>
    <message>
        <source>Current step</source>
        <translation>Текущий шаг</translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation>Весь кадр</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Шаг %1 из %2</translation>
    </message>
</context>
<context>
    <name>frisket::Timeline</name>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation>Весь кадр</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>Draws into: %1</source>
        <translation>Рисует в: %1</translation>
    </message>
    <message>
        <source>Time, when run alone: %1</source>
        <translation>Время при отдельном запуске: %1</translation>
    </message>
    <message>
        <source>Samples passed: %L1</source>
        <translation>Прошло сэмплов: %L1</translation>
    </message>
</context>
<context>
    <name>frisket::Tr</name>
    <message>
        <source>--weight: expected NAME=NUMBER, found &quot;%1&quot;; the names are %2</source>
        <translation>--weight: ожидалось ИМЯ=ЧИСЛО, получено «%1»; имена: %2</translation>
    </message>
    <message>
        <source>--keep: the solution has no node &quot;%1&quot;</source>
        <translation>--keep: в решении нет узла «%1»</translation>
    </message>
    <message>
        <source>--allow: &quot;%1&quot; is no type of node</source>
        <translation>--allow: «%1» — не тип узла</translation>
    </message>
    <message>
        <source>%1: these files hold other work: %2. Add --force to replace them</source>
        <translation>%1: в этих файлах другая работа: %2. Добавьте --force, чтобы заменить их</translation>
    </message>
    <message>
        <source>Hand out %1/students. Keep assignment.frisket, which holds the solution.</source>
        <translation>Раздайте %1/students. Оставьте себе assignment.frisket: в нём решение.</translation>
    </message>
    <message>
        <source>Makes an assignment and its starter from a solution.</source>
        <translation>Создаёт задание и заготовку из решения.</translation>
    </message>
    <message>
        <source>The assignment&apos;s folder.</source>
        <translation>Папка задания.</translation>
    </message>
    <message>
        <source>Nodes that the starter has beside the scene.</source>
        <translation>Узлы, которые есть в заготовке помимо сцены.</translation>
    </message>
    <message>
        <source>A graph to start from instead.</source>
        <translation>Граф, который послужит заготовкой.</translation>
    </message>
    <message>
        <source>Nodes to lock beside the geometry.</source>
        <translation>Узлы, блокируемые помимо геометрии.</translation>
    </message>
    <message>
        <source>The types of node that students may add (all).</source>
        <translation>Типы узлов, которые могут добавлять студенты (все).</translation>
    </message>
    <message>
        <source>What the students are to do.</source>
        <translation>Что должны сделать студенты.</translation>
    </message>
    <message>
        <source>A hint. Give it again for more.</source>
        <translation>Подсказка. Можно указать несколько раз.</translation>
    </message>
    <message>
        <source>A criterion&apos;s weight. Give it again for more.</source>
        <translation>Вес критерия. Можно указать несколько раз.</translation>
    </message>
    <message>
        <source>Switch automatic fixes off.</source>
        <translation>Отключить автоматические исправления.</translation>
    </message>
    <message>
        <source>Replace an assignment that is there.</source>
        <translation>Заменить существующее задание.</translation>
    </message>
    <message>
        <source>Looks for the mistakes that people make with the stencil.</source>
        <translation>Ищет типичные ошибки в работе с трафаретом.</translation>
    </message>
    <message>
        <source>--time: expected seconds such as 1.5, found &quot;%1&quot;</source>
        <translation>--time: ожидались секунды вида 1.5, получено «%1»</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels (1280x720).</source>
        <translation>Размер изображения в пикселях (1280x720).</translation>
    </message>
    <message>
        <source>The time in seconds (0).</source>
        <translation>Время в секундах (0).</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Вывести JSON.</translation>
    </message>
    <message>
        <source>the option %1 is needed</source>
        <translation>нужен параметр %1</translation>
    </message>
    <message>
        <source>Lists the built-in effects. A name can stand for FILE anywhere.</source>
        <translation>Перечисляет встроенные эффекты. Имя можно указывать везде вместо FILE.</translation>
    </message>
    <message>
        <source>--pixel: expected X,Y from 0,0 to %1,%2, found &quot;%3&quot;</source>
        <translation>--pixel: ожидалось X,Y от 0,0 до %1,%2, получено «%3»</translation>
    </message>
    <message>
        <source>Nothing touches this pixel.</source>
        <translation>Этот пиксель ничто не затрагивает.</translation>
    </message>
    <message>
        <source>Lists every clear and fragment that touched a pixel, and why it passed or failed.</source>
        <translation>Перечисляет все очистки и фрагменты, затронувшие пиксель, и причины их исхода.</translation>
    </message>
    <message>
        <source>The pixel, from the top left.</source>
        <translation>Пиксель, считая от левого верхнего угла.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Одно из: %1.</translation>
    </message>
    <message>
        <source>Replace files that were edited since the last export.</source>
        <translation>Заменить файлы, изменённые после прошлого экспорта.</translation>
    </message>
    <message>
        <source>Writes the graph as a project of its own.</source>
        <translation>Записывает граф как самостоятельный проект.</translation>
    </message>
    <message>
        <source>The project&apos;s folder.</source>
        <translation>Папка проекта.</translation>
    </message>
    <message>
        <source>Submissions marked: %1. See marks.csv and report.html in %2.</source>
        <translation>Оценено работ: %1. См. marks.csv и report.html в %2.</translation>
    </message>
    <message>
        <source>-o names the listing itself</source>
        <translation>-o указывает на сам листинг</translation>
    </message>
    <message>
        <source>Lines imported: %1, ignored: %2, not understood: %3.</source>
        <translation>Строк импортировано: %1, пропущено: %2, не понято: %3.</translation>
    </message>
    <message>
        <source>The graph to write.</source>
        <translation>Файл для записи графа.</translation>
    </message>
    <message>
        <source>--until: no step &quot;%1&quot; runs; these do: %2</source>
        <translation>--until: шаг «%1» не выполняется; выполняются: %2</translation>
    </message>
    <message>
        <source>--%1: expected a whole number from 1 to %2, found &quot;%3&quot;</source>
        <translation>--%1: ожидалось целое от 1 до %2, получено «%3»</translation>
    </message>
    <message>
        <source>--%1: expected a number above 0 and up to %2, found &quot;%3&quot;</source>
        <translation>--%1: ожидалось число больше 0 и до %2, получено «%3»</translation>
    </message>
    <message>
        <source>-o and --stencil name the same file</source>
        <translation>-o и --stencil указывают на один файл</translation>
    </message>
    <message>
        <source>frame %1 of %2</source>
        <translation>кадр %1 из %2</translation>
    </message>
    <message>
        <source>Also write the raw stencil values.</source>
        <translation>Записать также значения трафарета как есть.</translation>
    </message>
    <message>
        <source>Stop after the step with this id.</source>
        <translation>Остановиться после шага с этим id.</translation>
    </message>
    <message>
        <source>Write a sequence, as IMG-0000.png and so on.</source>
        <translation>Записать последовательность: IMG-0000.png и так далее.</translation>
    </message>
    <message>
        <source>Its frames a second (30).</source>
        <translation>Её число кадров в секунду (30).</translation>
    </message>
    <message>
        <source>Prints each step&apos;s state, read back from OpenGL.</source>
        <translation>Выводит состояние каждого шага, прочитанное из OpenGL.</translation>
    </message>
    <message>
        <source>%1 is red where the colour differs, and blue where the stencil does</source>
        <translation>в %1 красным отмечены отличия цвета, синим — трафарета</translation>
    </message>
    <message>
        <source>Exports, builds, runs and compares with the preview.</source>
        <translation>Экспортирует, собирает, запускает и сравнивает с предпросмотром.</translation>
    </message>
    <message>
        <source>The time in seconds (0, and 1.3 too if the graph is animated).</source>
        <translation>Время в секундах (0, а для анимированного графа ещё и 1.3).</translation>
    </message>
    <message>
        <source>Where a mismatch is drawn (NAME-TARGET-difference.png).</source>
        <translation>Куда записать расхождение (NAME-TARGET-difference.png).</translation>
    </message>
    <message>
        <source>Keep the project and its build in this folder.</source>
        <translation>Оставить проект и его сборку в этой папке.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>Try --help.</source>
        <translation>См. --help.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Использование: %1</translation>
    </message>
    <message>
        <source>%1 [options]</source>
        <translation>%1 [параметры]</translation>
    </message>
    <message>
        <source>%1 takes one file. Try --help.</source>
        <translation>%1 принимает один файл. См. --help.</translation>
    </message>
    <message>
        <source>A node-graph editor for OpenGL stencil passes. Without a file it opens the floor reflection.

Commands, each with its own --help:</source>
        <translation>Узловой редактор трафаретных проходов OpenGL. Без файла открывает отражение в полу.

Команды, у каждой своя справка --help:</translation>
    </message>
    <message>
        <source>frisket [FILE]
       frisket COMMAND FILE [options]</source>
        <translation>frisket [FILE]
               frisket КОМАНДА FILE [параметры]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command. Try --help.</source>
        <translation>«%1» — не команда. См. --help.</translation>
    </message>
    <message>
        <source>New to the stencil? &lt;a href=&apos;start&apos;&gt;Start the lessons&lt;/a&gt; · &lt;a href=&apos;no&apos;&gt;No, thanks&lt;/a&gt;</source>
        <translation>Впервые работаете с трафаретом? &lt;a href=&apos;start&apos;&gt;Начать уроки&lt;/a&gt; · &lt;a href=&apos;no&apos;&gt;Нет, спасибо&lt;/a&gt;</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Курс</translation>
    </message>
    <message>
        <source>&amp;Course</source>
        <translation>&amp;Курс</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Уроки</translation>
    </message>
    <message>
        <source>&amp;Open Lesson…</source>
        <translation>&amp;Открыть урок…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>Уроки (*.lesson)</translation>
    </message>
    <message>
        <source>Can&apos;t open the file</source>
        <translation>Не удаётся открыть файл</translation>
    </message>
    <message>
        <source>Make an &amp;Assignment…</source>
        <translation>Создать &amp;задание…</translation>
    </message>
    <message>
        <source>Can&apos;t make the assignment</source>
        <translation>Не удаётся создать задание</translation>
    </message>
    <message>
        <source>Replace edited files?</source>
        <translation>Заменить изменённые файлы?</translation>
    </message>
    <message>
        <source>These files hold other work. Replace them?

%1</source>
        <translation>В этих файлах другая работа. Заменить их?

%1</translation>
    </message>
    <message>
        <source>the editor needs a display, and DISPLAY is not set. The commands in --help work without one.</source>
        <translation>редактору нужен дисплей, а DISPLAY не задана. Команды из --help работают и без него.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык (Language)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>Светлая &amp;тема</translation>
    </message>
    <message>
        <source>The System&apos;s</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>The picture needs OpenGL 3.3, which this system doesn&apos;t offer. Install a graphics driver, or Mesa&apos;s software renderer. Editing, saving and exporting still work.</source>
        <translation>Для изображения нужен OpenGL 3.3, которого в этой системе нет. Установите графический драйвер или программный рендерер Mesa. Правка, сохранение и экспорт работают.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Show the problems</source>
        <translation>Показать проблемы</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Проблемы (%1)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Сцена</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>Листинг</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation>Пиксель</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Добавить: %1</translation>
    </message>
    <message>
        <source>Ready Pass: Mark</source>
        <translation>Готовый проход: пометить</translation>
    </message>
    <message>
        <source>Ready Pass: Draw and Mark</source>
        <translation>Готовый проход: рисовать и пометить</translation>
    </message>
    <message>
        <source>Ready Pass: Draw Inside the Mark</source>
        <translation>Готовый проход: рисовать внутри метки</translation>
    </message>
    <message>
        <source>Ready Pass: Draw Outside the Mark</source>
        <translation>Готовый проход: рисовать вне метки</translation>
    </message>
    <message>
        <source>Writes a new value to the stencil, and no colour or depth.</source>
        <translation>Записывает в трафарет новое значение, без цвета и глубины.</translation>
    </message>
    <message>
        <source>Draws as usual, and writes a new value to the stencil.</source>
        <translation>Рисует как обычно и записывает в трафарет новое значение.</translation>
    </message>
    <message>
        <source>Draws only where the stencil holds the latest mark.</source>
        <translation>Рисует только там, где в трафарете последняя метка.</translation>
    </message>
    <message>
        <source>Draws only where the stencil doesn&apos;t hold the latest mark.</source>
        <translation>Рисует только там, где в трафарете нет последней метки.</translation>
    </message>
    <message>
        <source>It follows the selected step and draws the selected geometry, if any.</source>
        <translation>Идёт после выбранного шага и рисует выбранную геометрию, если она есть.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Использовать %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вс&amp;тавить</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Дублировать</translation>
    </message>
    <message>
        <source>Duplicate and Mo&amp;ve</source>
        <translation>Дублировать и пе&amp;реместить</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Delete and Rec&amp;onnect</source>
        <translation>Удалить и &amp;соединить</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Найти…</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Выд&amp;елить всё</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Снят&amp;ь выделение</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Добавить…</translation>
    </message>
    <message>
        <source>&amp;Insert Before…</source>
        <translation>&amp;Вставить перед…</translation>
    </message>
    <message>
        <source>&amp;Connect…</source>
        <translation>&amp;Соединить…</translation>
    </message>
    <message>
        <source>&amp;Disconnect…</source>
        <translation>&amp;Отсоединить…</translation>
    </message>
    <message>
        <source>&amp;Edit in the Inspector</source>
        <translation>&amp;Править в свойствах</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>Пе&amp;реименовать…</translation>
    </message>
    <message>
        <source>&amp;Mute or Unmute</source>
        <translation>От&amp;ключить или включить</translation>
    </message>
    <message>
        <source>C&amp;ollapse or Expand</source>
        <translation>Св&amp;ернуть или развернуть</translation>
    </message>
    <message>
        <source>Put in a &amp;Frame</source>
        <translation>Поместить в р&amp;амку</translation>
    </message>
    <message>
        <source>Make &amp;Subgraph</source>
        <translation>Создать под&amp;граф</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>Пере&amp;местить</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>В&amp;ыровнять</translation>
    </message>
    <message>
        <source>&amp;Left Edges</source>
        <translation>По &amp;левому краю</translation>
    </message>
    <message>
        <source>&amp;Right Edges</source>
        <translation>По &amp;правому краю</translation>
    </message>
    <message>
        <source>&amp;Tops</source>
        <translation>По &amp;верху</translation>
    </message>
    <message>
        <source>&amp;Bottoms</source>
        <translation>По &amp;низу</translation>
    </message>
    <message>
        <source>&amp;Lay Out All</source>
        <translation>Расставить вс&amp;ё</translation>
    </message>
    <message>
        <source>S&amp;nap to the Grid</source>
        <translation>Привязка к сет&amp;ке</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>Показать &amp;всё</translation>
    </message>
    <message>
        <source>&amp;Frame Selection</source>
        <translation>Показать в&amp;ыделенное</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>При&amp;близить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Отдалить</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>&amp;Мини-карта</translation>
    </message>
    <message>
        <source>%1: the name must end in .svg or .png</source>
        <translation>%1: имя должно оканчиваться на .svg или .png</translation>
    </message>
    <message>
        <source>Type to find a node in the graph</source>
        <translation>Введите текст для поиска узла в графе</translation>
    </message>
    <message>
        <source>Type to find a wire to make</source>
        <translation>Введите текст, чтобы найти связь для создания</translation>
    </message>
    <message>
        <source>Type to find a wire to remove</source>
        <translation>Введите текст, чтобы найти связь для удаления</translation>
    </message>
    <message>
        <source>Can&apos;t connect: %1.</source>
        <translation>Нельзя соединить: %1.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Отключить</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Включить</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Свернуть</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>Развернуть</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete and reconnect</source>
        <translation>Удалить и соединить</translation>
    </message>
    <message>
        <source>Make a subgraph</source>
        <translation>Создать подграф</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>The clipboard holds no nodes: %1.</source>
        <translation>В буфере обмена нет узлов: %1.</translation>
    </message>
    <message>
        <source>Add a pass</source>
        <translation>Добавить проход</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Изменить порядок</translation>
    </message>
    <message>
        <source>Can&apos;t move the step there: %1.</source>
        <translation>Нельзя переместить шаг туда: %1.</translation>
    </message>
    <message>
        <source>Add reroutes</source>
        <translation>Добавить точки перегиба</translation>
    </message>
    <message>
        <source>uses %1</source>
        <translation>вызывает %1</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>Расставить</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Выровнять</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Переместить</translation>
    </message>
    <message>
        <source>Add a frame</source>
        <translation>Добавить рамку</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>как %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Файл…</translation>
    </message>
    <message>
        <source>bit %1</source>
        <translation>бит %1</translation>
    </message>
    <message>
        <source>Bit %1, worth %2</source>
        <translation>Бит %1, вес %2</translation>
    </message>
    <message>
        <source>in hex</source>
        <translation>шестнадцатеричное</translation>
    </message>
    <message>
        <source>in decimal</source>
        <translation>десятичное</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a mask of 32 bits, such as 255, 0xFF or 0b101.</source>
        <translation>«%1» — не 32-битная маска вида 255, 0xFF или 0b101.</translation>
    </message>
    <message>
        <source>picker</source>
        <translation>выбор цвета</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>источник %1</translation>
    </message>
    <message>
        <source>%1: %L2 px</source>
        <translation>%1: %L2 пикс.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>остаётся</translation>
    </message>
    <message>
        <source>true</source>
        <translation>истинно</translation>
    </message>
    <message>
        <source>false</source>
        <translation>ложно</translation>
    </message>
    <message>
        <source>front face</source>
        <translation>лицевая грань</translation>
    </message>
    <message>
        <source>back face</source>
        <translation>обратная грань</translation>
    </message>
    <message>
        <source>culled, as the cull face is %1</source>
        <translation>отбракована, так как отбраковывается %1</translation>
    </message>
    <message>
        <source>clears colour to %1</source>
        <translation>очищает цвет до %1</translation>
    </message>
    <message>
        <source>clears depth to %1</source>
        <translation>очищает глубину до %1</translation>
    </message>
    <message>
        <source>the depth mask is off, so depth stays %1</source>
        <translation>маска глубины закрыта, поэтому глубина остаётся %1</translation>
    </message>
    <message>
        <source>there is no stencil buffer to clear</source>
        <translation>буфера трафарета нет, очищать нечего</translation>
    </message>
    <message>
        <source>clears stencil to %1</source>
        <translation>очищает трафарет до %1</translation>
    </message>
    <message>
        <source>clipped by the camera&apos;s near or far plane</source>
        <translation>отсечён ближней или дальней плоскостью камеры</translation>
    </message>
    <message>
        <source>clipped by plane %1, which in the world is %2</source>
        <translation>отсечён плоскостью %1, в мировых координатах это %2</translation>
    </message>
    <message>
        <source>outside the scissor box %1, from the bottom left</source>
        <translation>вне области ножниц %1, считая от левого нижнего угла</translation>
    </message>
    <message>
        <source>the shader discards it</source>
        <translation>шейдер его отбрасывает</translation>
    </message>
    <message>
        <source>alpha %1 %2 %3 is false, so it is discarded before the stencil test</source>
        <translation>альфа %1 %2 %3 ложно, поэтому он отброшен до теста трафарета</translation>
    </message>
    <message>
        <source>there is no stencil buffer, so the stencil test passes</source>
        <translation>буфера трафарета нет, поэтому тест трафарета пройден</translation>
    </message>
    <message>
        <source>the stencil test is off</source>
        <translation>тест трафарета выключен</translation>
    </message>
    <message>
        <source>depth is written</source>
        <translation>глубина записывается</translation>
    </message>
    <message>
        <source>the depth mask is off</source>
        <translation>маска глубины закрыта</translation>
    </message>
    <message>
        <source>(%1 &amp; %2) %3 (%4 &amp; %2) is %5</source>
        <translation>(%1 &amp; %2) %3 (%4 &amp; %2) — %5</translation>
    </message>
    <message>
        <source>(ref %1 is clamped)</source>
        <translation>(ref %1 ограничен)</translation>
    </message>
    <message>
        <source>the depth test is off</source>
        <translation>тест глубины выключен</translation>
    </message>
    <message>
        <source>depth %1 %2 %3 is %4</source>
        <translation>глубина %1 %2 %3 — %4</translation>
    </message>
    <message>
        <source>fail op %1</source>
        <translation>операция fail %1</translation>
    </message>
    <message>
        <source>depth-fail op %1</source>
        <translation>операция depthFail %1</translation>
    </message>
    <message>
        <source>pass op %1</source>
        <translation>операция pass %1</translation>
    </message>
    <message>
        <source>through write mask %1</source>
        <translation>через маску записи %1</translation>
    </message>
    <message>
        <source>stencil stays %1</source>
        <translation>в трафарете остаётся %1</translation>
    </message>
    <message>
        <source>stencil goes from %1 to %2</source>
        <translation>трафарет меняется с %1 на %2</translation>
    </message>
    <message>
        <source>every colour channel is masked</source>
        <translation>все каналы цвета замаскированы</translation>
    </message>
    <message>
        <source>its colour is %1</source>
        <translation>его цвет %1</translation>
    </message>
    <message>
        <source>it × %1</source>
        <translation>он × %1</translation>
    </message>
    <message>
        <source>%1 of it and %2</source>
        <translation>%1 из него и %2</translation>
    </message>
    <message>
        <source>blended as %1</source>
        <translation>смешан как %1</translation>
    </message>
    <message>
        <source>, and alpha as %1</source>
        <translation>, а альфа как %1</translation>
    </message>
    <message>
        <source>, with the constant %1</source>
        <translation>, с константой %1</translation>
    </message>
    <message>
        <source>red</source>
        <translation>красный</translation>
    </message>
    <message>
        <source>green</source>
        <translation>зелёный</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>синий</translation>
    </message>
    <message>
        <source>alpha</source>
        <translation>альфа</translation>
    </message>
    <message>
        <source>with %1 masked</source>
        <translation>замаскированы: %1</translation>
    </message>
    <message>
        <source>untouched</source>
        <translation>не затронут</translation>
    </message>
    <message>
        <source>clipped</source>
        <translation>отсечён</translation>
    </message>
    <message>
        <source>culled</source>
        <translation>отбракован</translation>
    </message>
    <message>
        <source>scissored</source>
        <translation>срезан ножницами</translation>
    </message>
    <message>
        <source>discarded</source>
        <translation>отброшен</translation>
    </message>
    <message>
        <source>failed stencil</source>
        <translation>не прошёл трафарет</translation>
    </message>
    <message>
        <source>failed depth</source>
        <translation>не прошёл глубину</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>прошёл</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>очищен</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>%1: can&apos;t write it: %2</source>
        <translation>%1: не удаётся записать: %2</translation>
    </message>
    <message>
        <source>%1: can&apos;t read it: %2</source>
        <translation>%1: не удаётся прочитать: %2</translation>
    </message>
    <message>
        <source>%1: larger than the limit of %2 MiB</source>
        <translation>%1: больше предела в %2 МиБ</translation>
    </message>
    <message>
        <source>%1: can&apos;t make this folder</source>
        <translation>%1: не удаётся создать эту папку</translation>
    </message>
    <message>
        <source>%1 of %2 and %3 is not a usable number</source>
        <translation>%1 от %2 и %3 не даёт пригодного числа</translation>
    </message>
    <message>
        <source>on</source>
        <translation>вкл.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>выкл.</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Холст</translation>
    </message>
    <message>
        <source>Its width and height on the canvas.</source>
        <translation>Ширина и высота на холсте.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Рамка</translation>
    </message>
    <message>
        <source>A labelled box behind other nodes. Dragging its label moves all that is inside.</source>
        <translation>Подписанная рамка позади других узлов. Перетаскивание подписи двигает всё, что внутри.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Text on the canvas.</source>
        <translation>Текст на холсте.</translation>
    </message>
    <message>
        <source>What it says.</source>
        <translation>Её текст.</translation>
    </message>
    <message>
        <source>Reroute</source>
        <translation>Точка перегиба</translation>
    </message>
    <message>
        <source>A point that a wire goes through unchanged. Its input is named after for steps, state for state, and in for the rest.</source>
        <translation>Точка, через которую связь проходит без изменений. Её вход называется after для шагов, state для состояния и in для остального.</translation>
    </message>
    <message>
        <source>What the wire carries.</source>
        <translation>Что передаёт связь.</translation>
    </message>
    <message>
        <source>unknown type &quot;%1&quot;</source>
        <translation>неизвестный тип «%1»</translation>
    </message>
    <message>
        <source>no GL call; it works out another&apos;s argument</source>
        <translation>без вызова GL; вычисляет аргумент для другого</translation>
    </message>
    <message>
        <source>no GL call</source>
        <translation>без вызова GL</translation>
    </message>
    <message>
        <source>%1 In GL: %2.</source>
        <translation>%1 В GL: %2.</translation>
    </message>
    <message>
        <source>Which of the scene&apos;s lights, from 0.</source>
        <translation>Номер источника в сцене, с 0.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Reuse</source>
        <translation>Повторное использование</translation>
    </message>
    <message>
        <source>Runs the steps from here to its End Repeat several times. Its index counts from 0. Its state output gives its own state input in the first round, and then what was wired to the End Repeat. It exports as a for loop.</source>
        <translation>Выполняет шаги отсюда до своего «Конца повтора» несколько раз. Его index считается с 0. Выход state даёт в первом круге его собственный вход state, а затем то, что подключено к «Концу повтора». Экспортируется как цикл for.</translation>
    </message>
    <message>
        <source>The number of rounds.</source>
        <translation>Число кругов.</translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <translation>кругов: %1</translation>
    </message>
    <message>
        <source>End Repeat</source>
        <translation>Конец повтора</translation>
    </message>
    <message>
        <source>Ends the nearest open Repeat. A chain wired to it is carried into the next round.</source>
        <translation>Завершает ближайший открытый «Повтор». Подключённая к нему цепочка переносится в следующий круг.</translation>
    </message>
    <message>
        <source>Subgraph</source>
        <translation>Подграф</translation>
    </message>
    <message>
        <source>Makes all that feeds its result into a subgraph, which Use nodes run. The Input nodes wired to it become their ports.</source>
        <translation>Делает всё, что питает его результат, подграфом, который выполняют узлы «Вызов». Подключённые к нему узлы «Вход» становятся их портами.</translation>
    </message>
    <message>
        <source>What its result is.</source>
        <translation>Чем является его результат.</translation>
    </message>
    <message>
        <source>defines %1</source>
        <translation>определяет %1</translation>
    </message>
    <message>
        <source>What a number or vector input is when nothing is wired to it. A number takes the first.</source>
        <translation>Значение числового или векторного входа, когда к нему ничего не подключено. Число берёт первую компоненту.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Вход</translation>
    </message>
    <message>
        <source>Stands, inside a subgraph, for what each use is given. Wire it to the Subgraph node&apos;s inputs as well.</source>
        <translation>Внутри подграфа означает то, что получает каждый вызов. Подключите его также ко входам узла «Подграф».</translation>
    </message>
    <message>
        <source>What it takes.</source>
        <translation>Что он принимает.</translation>
    </message>
    <message>
        <source>takes %1</source>
        <translation>принимает %1</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Вызов</translation>
    </message>
    <message>
        <source>Runs a subgraph on its own inputs.</source>
        <translation>Выполняет подграф со своими входами.</translation>
    </message>
    <message>
        <source>The id of a Subgraph node.</source>
        <translation>Id узла «Подграф».</translation>
    </message>
    <message>
        <source>no subgraph chosen</source>
        <translation>подграф не выбран</translation>
    </message>
    <message>
        <source>The scale along X, Y and Z (glScalef).</source>
        <translation>Масштаб по X, Y и Z (glScalef).</translation>
    </message>
    <message>
        <source>Degrees about X, then Y, then Z (glRotatef).</source>
        <translation>Градусы вокруг X, затем Y, затем Z (glRotatef).</translation>
    </message>
    <message>
        <source>Where its origin goes (glTranslatef).</source>
        <translation>Куда попадает его начало координат (glTranslatef).</translation>
    </message>
    <message>
        <source>Red, green, blue and alpha (glColor4f).</source>
        <translation>Красный, зелёный, синий и альфа (glColor4f).</translation>
    </message>
    <message>
        <source>checker, noise, or a PNG or JPEG file, relative to the graph (glBindTexture).</source>
        <translation>checker, noise или файл PNG или JPEG, путь относительно графа (glBindTexture).</translation>
    </message>
    <message>
        <source>The strength of its highlight (glMaterialfv).</source>
        <translation>Сила блика (glMaterialfv).</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Геометрия</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>A plane, cube, sphere, torus, cylinder or cone. It is sized, then rotated, then moved.</source>
        <translation>Плоскость, куб, сфера, тор, цилиндр или конус. Сначала масштабируется, затем поворачивается, затем сдвигается.</translation>
    </message>
    <message>
        <source>Each is centred and 1 across. The plane faces +Y, and the round shapes stand along Y.</source>
        <translation>Каждая фигура отцентрована и имеет размер 1. Плоскость смотрит в +Y, круглые фигуры стоят вдоль Y.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>The file, relative to the graph.</source>
        <translation>Файл, путь относительно графа.</translation>
    </message>
    <message>
        <source>Scales it to a longest side of 1, and stands it on its origin.</source>
        <translation>Масштабирует до наибольшей стороны 1 и ставит на начало координат.</translation>
    </message>
    <message>
        <source>no file chosen</source>
        <translation>файл не выбран</translation>
    </message>
    <message>
        <source>it has %1 positions but %2 %3</source>
        <translation>в positions строк: %1, а в %3: %2</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Вершины</translation>
    </message>
    <message>
        <source>A mesh that is typed in. Normals, colours and texture coordinates are optional; each has a row for every position.</source>
        <translation>Сетка, введённая вручную. Нормали, цвета и текстурные координаты необязательны; у каждого по строке на позицию.</translation>
    </message>
    <message>
        <source>x, y, z (glVertex3f).</source>
        <translation>x, y, z (glVertex3f).</translation>
    </message>
    <message>
        <source>x, y, z (glNormal3f). Without them, they come from the triangles.</source>
        <translation>x, y, z (glNormal3f). Без них вычисляются по треугольникам.</translation>
    </message>
    <message>
        <source>Red, green, blue, alpha (glColor4f).</source>
        <translation>Красный, зелёный, синий, альфа (glColor4f).</translation>
    </message>
    <message>
        <source>u, v (glTexCoord2f).</source>
        <translation>u, v (glTexCoord2f).</translation>
    </message>
    <message>
        <source>Three vertex numbers, from 0. Without them, each three vertices make a triangle.</source>
        <translation>Три номера вершин, с 0. Без них каждые три вершины образуют треугольник.</translation>
    </message>
    <message>
        <source>%1 vertices</source>
        <translation>вершин: %1</translation>
    </message>
    <message>
        <source>Contour</source>
        <translation>Контур</translation>
    </message>
    <message>
        <source>A closed outline in the XY plane, drawn as a fan from its first point. Where it is concave or crosses itself the triangles overlap, for the stencil to sort out. Group several for holes.</source>
        <translation>Замкнутая линия в плоскости XY, рисуемая веером из первой точки. Где она вогнута или пересекает себя, треугольники перекрываются, и с этим разбирается трафарет. Для отверстий сгруппируйте несколько.</translation>
    </message>
    <message>
        <source>x, y.</source>
        <translation>x, y.</translation>
    </message>
    <message>
        <source>Fixes it to the screen, which runs from -1 to 1 upwards, with the same unit across.</source>
        <translation>Закрепляет на экране, который идёт от -1 до 1 по высоте, с той же единицей по ширине.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>точек: %1</translation>
    </message>
    <message>
        <source>Quad on a Plane</source>
        <translation>Квад на плоскости</translation>
    </message>
    <message>
        <source>A rectangle that lies on a plane and faces its positive side: a mirror, or the cap of a cut.</source>
        <translation>Прямоугольник на плоскости, обращённый к её положительной стороне: зеркало или крышка среза.</translation>
    </message>
    <message>
        <source>(a, b, c, d): where ax + by + cz + d = 0.</source>
        <translation>(a, b, c, d): где ax + by + cz + d = 0.</translation>
    </message>
    <message>
        <source>Its width and height.</source>
        <translation>Его ширина и высота.</translation>
    </message>
    <message>
        <source>Its centre is the point of the plane nearest to this.</source>
        <translation>Его центр — ближайшая к этой точка плоскости.</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>на %1</translation>
    </message>
    <message>
        <source>The screen runs from -1 to 1 each way.</source>
        <translation>Экран идёт от -1 до 1 в обе стороны.</translation>
    </message>
    <message>
        <source>The depth that it has: 0 is nearest and 1 farthest.</source>
        <translation>Его глубина: 0 — ближе всего, 1 — дальше всего.</translation>
    </message>
    <message>
        <source>Screen Quad</source>
        <translation>Экранный квад</translation>
    </message>
    <message>
        <source>A rectangle fixed to the screen, at first all of it. No transform, clip plane or light reaches it.</source>
        <translation>Прямоугольник, закреплённый на экране, изначально во весь экран. На него не действуют преобразования, плоскости отсечения и свет.</translation>
    </message>
    <message>
        <source>2 is the whole width or height.</source>
        <translation>2 — вся ширина или высота.</translation>
    </message>
    <message>
        <source>whole screen</source>
        <translation>весь экран</translation>
    </message>
    <message>
        <source>Screen Disc</source>
        <translation>Экранный круг</translation>
    </message>
    <message>
        <source>A circle fixed to the screen. No transform, clip plane or light reaches it.</source>
        <translation>Круг, закреплённый на экране. На него не действуют преобразования, плоскости отсечения и свет.</translation>
    </message>
    <message>
        <source>1 is half the screen&apos;s height.</source>
        <translation>1 — половина высоты экрана.</translation>
    </message>
    <message>
        <source>radius %1</source>
        <translation>радиус %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Several pieces of geometry, drawn in the order of their wires.</source>
        <translation>Несколько частей геометрии, рисуемых в порядке их связей.</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Преобразование</translation>
    </message>
    <message>
        <source>Its geometry sized, then rotated, then moved.</source>
        <translation>Его геометрия: масштаб, затем поворот, затем сдвиг.</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>в %1</translation>
    </message>
    <message>
        <source>Shadow Volume</source>
        <translation>Теневой объём</translation>
    </message>
    <message>
        <source>The surface round the space that its geometry hides from a light, facing outwards.</source>
        <translation>Поверхность вокруг пространства, которое геометрия закрывает от источника; обращена наружу.</translation>
    </message>
    <message>
        <source>Closes both ends, as z-fail counting needs. Off gives only the sides.</source>
        <translation>Закрывает оба конца, как нужно для подсчёта z-fail. Если выключить, останутся только бока.</translation>
    </message>
    <message>
        <source>How far it reaches from the geometry.</source>
        <translation>Как далеко он тянется от геометрии.</translation>
    </message>
    <message>
        <source>capped, light %1</source>
        <translation>закрыт, источник %1</translation>
    </message>
    <message>
        <source>sides, light %1</source>
        <translation>бока, источник %1</translation>
    </message>
    <message>
        <source>Colour Mask</source>
        <translation>Маска цвета</translation>
    </message>
    <message>
        <source>Raster</source>
        <translation>Растеризация</translation>
    </message>
    <message>
        <source>Chooses the colour channels that draws and clears may change. With all four off, a pass marks the stencil unseen.</source>
        <translation>Выбирает каналы цвета, которые могут менять рисование и очистка. Если выключить все четыре, проход помечает трафарет невидимо.</translation>
    </message>
    <message>
        <source>Write red.</source>
        <translation>Записывать красный.</translation>
    </message>
    <message>
        <source>Write green.</source>
        <translation>Записывать зелёный.</translation>
    </message>
    <message>
        <source>Write blue.</source>
        <translation>Записывать синий.</translation>
    </message>
    <message>
        <source>Write alpha.</source>
        <translation>Записывать альфу.</translation>
    </message>
    <message>
        <source>write %1</source>
        <translation>запись %1</translation>
    </message>
    <message>
        <source>no colour %1</source>
        <translation>без цвета %1</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Sets the depth test. While the test is off, depth is not written either.</source>
        <translation>Настраивает тест глубины. Пока тест выключен, глубина тоже не записывается.</translation>
    </message>
    <message>
        <source>Whether the test runs (glEnable(GL_DEPTH_TEST)).</source>
        <translation>Выполняется ли тест (glEnable(GL_DEPTH_TEST)).</translation>
    </message>
    <message>
        <source>The comparison, with the fragment&apos;s depth on its left (glDepthFunc).</source>
        <translation>Сравнение; глубина фрагмента слева (glDepthFunc).</translation>
    </message>
    <message>
        <source>Whether depth is written (glDepthMask).</source>
        <translation>Записывается ли глубина (glDepthMask).</translation>
    </message>
    <message>
        <source>Clamps depth instead of clipping at the near and far planes (glEnable(GL_DEPTH_CLAMP)).</source>
        <translation>Ограничивает глубину вместо отсечения ближней и дальней плоскостями (glEnable(GL_DEPTH_CLAMP)).</translation>
    </message>
    <message>
        <source>The depths that near and far map to (glDepthRange).</source>
        <translation>Глубины, соответствующие ближней и дальней плоскостям (glDepthRange).</translation>
    </message>
    <message>
        <source>test %1, %2</source>
        <translation>тест %1, %2</translation>
    </message>
    <message>
        <source>depth test %1</source>
        <translation>тест глубины %1</translation>
    </message>
    <message>
        <source>clamp</source>
        <translation>огранич.</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>диапазон %1</translation>
    </message>
    <message>
        <source>Cull</source>
        <translation>Отбраковка</translation>
    </message>
    <message>
        <source>Drops triangles by the way they face. A mirroring transform swaps front and back, as it does in GL.</source>
        <translation>Отбрасывает треугольники по их ориентации. Зеркальное преобразование меняет лицевые и обратные грани местами, как и в GL.</translation>
    </message>
    <message>
        <source>The faces to drop (glCullFace).</source>
        <translation>Какие грани отбрасывать (glCullFace).</translation>
    </message>
    <message>
        <source>The winding that counts as front, for the stencil too (glFrontFace). FLIP is the other one than upstream.</source>
        <translation>Обход, который считается лицевым, в том числе для трафарета (glFrontFace). FLIP — противоположный тому, что выше по цепочке.</translation>
    </message>
    <message>
        <source>cull %1</source>
        <translation>убрать %1</translation>
    </message>
    <message>
        <source>front is %1</source>
        <translation>лицевые: %1</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Смешивание</translation>
    </message>
    <message>
        <source>Mixes a fragment&apos;s colour with the stored one: fragment × src, equation, stored × dst.</source>
        <translation>Смешивает цвет фрагмента с хранимым: фрагмент × src, уравнение, хранимое × dst.</translation>
    </message>
    <message>
        <source>Whether to blend (glEnable(GL_BLEND)).</source>
        <translation>Смешивать ли (glEnable(GL_BLEND)).</translation>
    </message>
    <message>
        <source>The fragment&apos;s factor (glBlendFunc).</source>
        <translation>Множитель фрагмента (glBlendFunc).</translation>
    </message>
    <message>
        <source>The stored colour&apos;s factor (glBlendFunc).</source>
        <translation>Множитель хранимого цвета (glBlendFunc).</translation>
    </message>
    <message>
        <source>How the two are joined (glBlendEquation). MIN and MAX ignore the factors.</source>
        <translation>Как они объединяются (glBlendEquation). MIN и MAX не учитывают множители.</translation>
    </message>
    <message>
        <source>The fragment&apos;s factor for alpha (glBlendFuncSeparate).</source>
        <translation>Множитель фрагмента для альфы (glBlendFuncSeparate).</translation>
    </message>
    <message>
        <source>The stored factor for alpha (glBlendFuncSeparate).</source>
        <translation>Множитель хранимого значения для альфы (glBlendFuncSeparate).</translation>
    </message>
    <message>
        <source>The equation for alpha (glBlendEquationSeparate).</source>
        <translation>Уравнение для альфы (glBlendEquationSeparate).</translation>
    </message>
    <message>
        <source>The colour of the CONSTANT factors (glBlendColor).</source>
        <translation>Цвет для множителей CONSTANT (glBlendColor).</translation>
    </message>
    <message>
        <source>blending %1</source>
        <translation>смешивание %1</translation>
    </message>
    <message>
        <source>Polygon Offset</source>
        <translation>Смещение полигонов</translation>
    </message>
    <message>
        <source>Shifts fragments in depth, so that one of two surfaces in the same place wins. Negative is nearer.</source>
        <translation>Сдвигает фрагменты по глубине, чтобы из двух совпадающих поверхностей победила одна. Отрицательное — ближе.</translation>
    </message>
    <message>
        <source>Whether to shift (glEnable(GL_POLYGON_OFFSET_FILL)).</source>
        <translation>Сдвигать ли (glEnable(GL_POLYGON_OFFSET_FILL)).</translation>
    </message>
    <message>
        <source>Times the triangle&apos;s slope in depth.</source>
        <translation>Умножается на наклон треугольника по глубине.</translation>
    </message>
    <message>
        <source>Times the least step of depth.</source>
        <translation>Умножается на наименьший шаг глубины.</translation>
    </message>
    <message>
        <source>offset %1, %2</source>
        <translation>смещение %1, %2</translation>
    </message>
    <message>
        <source>offset %1</source>
        <translation>смещение %1</translation>
    </message>
    <message>
        <source>Polygon Mode</source>
        <translation>Режим полигонов</translation>
    </message>
    <message>
        <source>Draws triangles filled, as wireframe, or as their corners.</source>
        <translation>Рисует треугольники залитыми, каркасом или их вершинами.</translation>
    </message>
    <message>
        <source>For both faces.</source>
        <translation>Для обеих граней.</translation>
    </message>
    <message>
        <source>draw as %1</source>
        <translation>рисовать как %1</translation>
    </message>
    <message>
        <source>Scissor</source>
        <translation>Ножницы</translation>
    </message>
    <message>
        <source>Confines draws and clears to a rectangle of the screen.</source>
        <translation>Ограничивает рисование и очистку прямоугольником экрана.</translation>
    </message>
    <message>
        <source>Whether to confine (glEnable(GL_SCISSOR_TEST)).</source>
        <translation>Ограничивать ли (glEnable(GL_SCISSOR_TEST)).</translation>
    </message>
    <message>
        <source>Left, bottom, width and height.</source>
        <translation>Левый край, низ, ширина и высота.</translation>
    </message>
    <message>
        <source>Fractions of the picture fit any size.</source>
        <translation>Доли изображения подходят для любого размера.</translation>
    </message>
    <message>
        <source>scissor %1</source>
        <translation>ножницы %1</translation>
    </message>
    <message>
        <source>Alpha Test</source>
        <translation>Альфа-тест</translation>
    </message>
    <message>
        <source>Discards fragments by their alpha, before the stencil test, so they mark nothing.</source>
        <translation>Отбрасывает фрагменты по альфе до теста трафарета, так что они ничего не помечают.</translation>
    </message>
    <message>
        <source>The comparison, with the fragment&apos;s alpha on its left.</source>
        <translation>Сравнение; альфа фрагмента слева.</translation>
    </message>
    <message>
        <source>What alpha is compared with. GL clamps it to 0..1, and rounds both to 8 bits.</source>
        <translation>С чем сравнивается альфа. GL ограничивает значение до 0..1 и округляет оба до 8 бит.</translation>
    </message>
    <message>
        <source>alpha %1 %2</source>
        <translation>альфа %1 %2</translation>
    </message>
    <message>
        <source>Place Lights</source>
        <translation>Разместить свет</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Затенение</translation>
    </message>
    <message>
        <source>Puts the lights under the transforms upstream. Without it they stay in the world, and a reflection is lit from the wrong side.</source>
        <translation>Размещает источники с преобразованиями выше по цепочке. Без него они остаются в мире, и отражение освещено не с той стороны.</translation>
    </message>
    <message>
        <source>place lights here</source>
        <translation>свет ставится здесь</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Replaces the meshes&apos; colour, alpha included.</source>
        <translation>Заменяет цвет сеток, включая альфу.</translation>
    </message>
    <message>
        <source>Red, green, blue and alpha, from 0 to 1.</source>
        <translation>Красный, зелёный, синий и альфа, от 0 до 1.</translation>
    </message>
    <message>
        <source>Switches lighting and textures.</source>
        <translation>Переключает освещение и текстуры.</translation>
    </message>
    <message>
        <source>Off draws the plain colour (glDisable(GL_LIGHTING)).</source>
        <translation>Если выключить, рисуется чистый цвет (glDisable(GL_LIGHTING)).</translation>
    </message>
    <message>
        <source>Off ignores the meshes&apos; textures (glDisable(GL_TEXTURE_2D)).</source>
        <translation>Если выключить, текстуры сеток не используются (glDisable(GL_TEXTURE_2D)).</translation>
    </message>
    <message>
        <source>Lights back faces with their normals reversed (glLightModeli).</source>
        <translation>Освещает обратные грани с развёрнутыми нормалями (glLightModeli).</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>со светом</translation>
    </message>
    <message>
        <source>unlit</source>
        <translation>без света</translation>
    </message>
    <message>
        <source>no texture</source>
        <translation>без текстуры</translation>
    </message>
    <message>
        <source>two-sided</source>
        <translation>двусторонний</translation>
    </message>
    <message>
        <source>Choose Lights</source>
        <translation>Выбрать свет</translation>
    </message>
    <message>
        <source>Chooses the lights that shine, and the ambient light.</source>
        <translation>Выбирает включённые источники и фоновый свет.</translation>
    </message>
    <message>
        <source>A bit for each light that shines.</source>
        <translation>По биту на каждый включённый источник.</translation>
    </message>
    <message>
        <source>One light by its number, in place of the mask; -1 for none such.</source>
        <translation>Один источник по номеру вместо маски; -1 — не использовать.</translation>
    </message>
    <message>
        <source>The light that reaches everywhere (glLightModelfv).</source>
        <translation>Свет, который достаёт повсюду (glLightModelfv).</translation>
    </message>
    <message>
        <source>lights %1</source>
        <translation>источники %1</translation>
    </message>
    <message>
        <source>Set Light</source>
        <translation>Задать источник</translation>
    </message>
    <message>
        <source>Gives one of the scene&apos;s lights another position and colour, which wires can drive. Shadows downstream follow it.</source>
        <translation>Задаёт источнику сцены другое положение и цвет, которыми могут управлять связи. Тени ниже по цепочке следуют за ним.</translation>
    </message>
    <message>
        <source>With 0 last, the direction towards the light; with 1, its place.</source>
        <translation>С 0 в конце — направление на источник; с 1 — его положение.</translation>
    </message>
    <message>
        <source>Its colour and strength.</source>
        <translation>Его цвет и сила.</translation>
    </message>
    <message>
        <source>light %1 at
%2</source>
        <translation>источник %1 в
%2</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>Шейдер</translation>
    </message>
    <message>
        <source>Your own GLSL 3.30, to move vertices and to colour or discard fragments. It replaces any shader upstream.</source>
        <translation>Ваш GLSL 3.30, чтобы двигать вершины, окрашивать или отбрасывать фрагменты. Заменяет шейдер выше по цепочке.</translation>
    </message>
    <message>
        <source>Defines vec3 offset(vec3 position, vec3 normal, vec2 uv) (glShaderSource).</source>
        <translation>Определяет vec3 offset(vec3 position, vec3 normal, vec2 uv) (glShaderSource).</translation>
    </message>
    <message>
        <source>Defines vec4 shade(vec4 color, vec3 position, vec3 normal, vec2 uv) (glShaderSource).</source>
        <translation>Определяет vec4 shade(vec4 color, vec3 position, vec3 normal, vec2 uv) (glShaderSource).</translation>
    </message>
    <message>
        <source>The uniform vec4 value, in both (glUniform4f).</source>
        <translation>Переменная uniform vec4 value, в обоих (glUniform4f).</translation>
    </message>
    <message>
        <source>Clip Plane</source>
        <translation>Плоскость отсечения</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пространство</translation>
    </message>
    <message>
        <source>Cuts geometry by a plane, fixed in the space of the transforms upstream. A chain can have six.</source>
        <translation>Обрезает геометрию плоскостью, закреплённой в пространстве преобразований выше по цепочке. В цепочке их может быть шесть.</translation>
    </message>
    <message>
        <source>(a, b, c, d): keeps ax + by + cz + d ≥ 0.</source>
        <translation>(a, b, c, d): оставляет ax + by + cz + d ≥ 0.</translation>
    </message>
    <message>
        <source>Drops the planes upstream first.</source>
        <translation>Сначала убирает плоскости выше по цепочке.</translation>
    </message>
    <message>
        <source>clip %1</source>
        <translation>срез %1</translation>
    </message>
    <message>
        <source>replaces others</source>
        <translation>заменяет прочие</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Scales what is drawn. A negative factor mirrors it.</source>
        <translation>Масштабирует то, что рисуется. Отрицательный множитель отражает.</translation>
    </message>
    <message>
        <source>Along X, Y and Z.</source>
        <translation>По X, Y и Z.</translation>
    </message>
    <message>
        <source>scale %1</source>
        <translation>масштаб %1</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Moves what is drawn.</source>
        <translation>Сдвигает то, что рисуется.</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>сдвиг %1</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Turns what is drawn about an axis through the origin.</source>
        <translation>Поворачивает то, что рисуется, вокруг оси через начало координат.</translation>
    </message>
    <message>
        <source>In degrees, counter-clockwise.</source>
        <translation>В градусах, против часовой стрелки.</translation>
    </message>
    <message>
        <source>Its length doesn&apos;t matter, but zero turns nothing.</source>
        <translation>Длина не важна, но нулевая ось ничего не поворачивает.</translation>
    </message>
    <message>
        <source>%1° about
%2</source>
        <translation>%1° вокруг
%2</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>Отразить</translation>
    </message>
    <message>
        <source>Mirrors what is drawn in any plane. That reverses each triangle&apos;s winding.</source>
        <translation>Отражает то, что рисуется, в любой плоскости. При этом меняется обход каждого треугольника.</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>в %1</translation>
    </message>
    <message>
        <source>Shadow Projection</source>
        <translation>Проекция тени</translation>
    </message>
    <message>
        <source>Flattens what is drawn onto a plane, along the rays of a light.</source>
        <translation>Сплющивает то, что рисуется, на плоскость вдоль лучей источника.</translation>
    </message>
    <message>
        <source>onto %1
from light %2</source>
        <translation>на %1
от источника %2</translation>
    </message>
    <message>
        <source>The row that gives this coordinate. Its last number is a move.</source>
        <translation>Строка, дающая эту координату. Её последнее число — сдвиг.</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Матрица</translation>
    </message>
    <message>
        <source>Multiplies by any 4×4 matrix, given by rows.</source>
        <translation>Умножает на любую матрицу 4×4, заданную по строкам.</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Раздуть</translation>
    </message>
    <message>
        <source>Moves every surface outwards along its welded normals, so that corners stay joined. The vertex shader does it.</source>
        <translation>Сдвигает каждую поверхность наружу по объединённым нормалям, чтобы углы не расходились. Это делает вершинный шейдер.</translation>
    </message>
    <message>
        <source>In the world&apos;s units.</source>
        <translation>В мировых единицах.</translation>
    </message>
    <message>
        <source>grow by %1</source>
        <translation>раздуть на %1</translation>
    </message>
    <message>
        <source>The faces that get this setting. The other keeps its own.</source>
        <translation>Грани, которые получают эту настройку. Другие сохраняют свою.</translation>
    </message>
    <message>
        <source>%1 faces</source>
        <translation>грани %1</translation>
    </message>
    <message>
        <source>Stencil Func</source>
        <translation>Функция трафарета</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Трафарет</translation>
    </message>
    <message>
        <source>The comparison, with ref on its left: LESS means ref &lt; stored.</source>
        <translation>Сравнение; ref слева: LESS означает ref &lt; хранимое.</translation>
    </message>
    <message>
        <source>The value to compare, and the one that REPLACE writes. GL clamps it to 0..255.</source>
        <translation>Значение для сравнения; его же записывает REPLACE. GL ограничивает его до 0..255.</translation>
    </message>
    <message>
        <source>The bits that take part in the comparison.</source>
        <translation>Биты, участвующие в сравнении.</translation>
    </message>
    <message>
        <source>Stencil Op</source>
        <translation>Операция трафарета</translation>
    </message>
    <message>
        <source>When the stencil test fails.</source>
        <translation>Когда тест трафарета не пройден.</translation>
    </message>
    <message>
        <source>When it passes and the depth test fails.</source>
        <translation>Когда он пройден, а тест глубины нет.</translation>
    </message>
    <message>
        <source>When both pass, or the depth test is off.</source>
        <translation>Когда пройдены оба или тест глубины выключен.</translation>
    </message>
    <message>
        <source>Stencil Mask</source>
        <translation>Маска трафарета</translation>
    </message>
    <message>
        <source>Chooses the stencil bits that ops and clears may change.</source>
        <translation>Выбирает биты трафарета, которые могут менять операции и очистка.</translation>
    </message>
    <message>
        <source>The bits that can be written.</source>
        <translation>Биты, доступные для записи.</translation>
    </message>
    <message>
        <source>Stencil Test</source>
        <translation>Тест трафарета</translation>
    </message>
    <message>
        <source>Switches the stencil test. While it is off, no op writes either.</source>
        <translation>Переключает тест трафарета. Пока он выключен, операции тоже не пишут.</translation>
    </message>
    <message>
        <source>Whether the test runs.</source>
        <translation>Выполняется ли тест.</translation>
    </message>
    <message>
        <source>stencil test %1</source>
        <translation>тест трафарета %1</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистка</translation>
    </message>
    <message>
        <source>Fills buffers with one value. It obeys the write masks of its state, the front face&apos;s for the stencil.</source>
        <translation>Заполняет буферы одним значением. Подчиняется маскам записи своего состояния; для трафарета — маске лицевых граней.</translation>
    </message>
    <message>
        <source>The buffers to fill.</source>
        <translation>Какие буферы заполнить.</translation>
    </message>
    <message>
        <source>The colour (glClearColor).</source>
        <translation>Цвет (glClearColor).</translation>
    </message>
    <message>
        <source>The depth, which GL clamps to 0..1 (glClearDepth).</source>
        <translation>Глубина, которую GL ограничивает до 0..1 (glClearDepth).</translation>
    </message>
    <message>
        <source>The stencil value, of which GL keeps the low 8 bits (glClearStencil).</source>
        <translation>Значение трафарета, от которого GL оставляет младшие 8 бит (glClearStencil).</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ничего</translation>
    </message>
    <message>
        <source>stencil to %1</source>
        <translation>трафарет в %1</translation>
    </message>
    <message>
        <source>depth to %1</source>
        <translation>глубина в %1</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Проход</translation>
    </message>
    <message>
        <source>Draws geometry with the state of its own chain. Nothing is inherited from the step before.</source>
        <translation>Рисует геометрию с состоянием своей цепочки. От предыдущего шага ничего не наследуется.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Ends the frame. Only the steps that lead here run.</source>
        <translation>Завершает кадр. Выполняются только шаги, ведущие сюда.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>One number for several parameters. Drop its wire on a node to choose the parameter that it drives.</source>
        <translation>Одно число для нескольких параметров. Бросьте его связь на узел, чтобы выбрать управляемый параметр.</translation>
    </message>
    <message>
        <source>The number.</source>
        <translation>Число.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>The seconds since the start, times a speed. It stays live in exported code.</source>
        <translation>Секунды с начала, умноженные на скорость. В экспортированном коде тоже меняется.</translation>
    </message>
    <message>
        <source>How much it grows in a second.</source>
        <translation>На сколько растёт за секунду.</translation>
    </message>
    <message>
        <source>seconds × %1</source>
        <translation>секунды × %1</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>секунды</translation>
    </message>
    <message>
        <source>Math</source>
        <translation>Математика</translation>
    </message>
    <message>
        <source>A function of one or two numbers.</source>
        <translation>Функция одного или двух чисел.</translation>
    </message>
    <message>
        <source>From SIN on they take only a. Angles are in radians, and LESS gives 1 or 0.</source>
        <translation>Начиная с SIN используется только a. Углы в радианах, а LESS даёт 1 или 0.</translation>
    </message>
    <message>
        <source>The first operand.</source>
        <translation>Первый операнд.</translation>
    </message>
    <message>
        <source>The second operand.</source>
        <translation>Второй операнд.</translation>
    </message>
    <message>
        <source>One of its numbers.</source>
        <translation>Одно из его чисел.</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Вектор</translation>
    </message>
    <message>
        <source>Four numbers as a plane, a position or a colour. A shorter parameter takes the first ones.</source>
        <translation>Четыре числа как плоскость, положение или цвет. Более короткий параметр берёт первые.</translation>
    </message>
    <message>
        <source>Vector Math</source>
        <translation>Операции с векторами</translation>
    </message>
    <message>
        <source>A function of one or two vectors. A number wired in fills all four places, so MULTIPLY also scales.</source>
        <translation>Функция одного или двух векторов. Подключённое число заполняет все четыре места, так что MULTIPLY и масштабирует.</translation>
    </message>
    <message>
        <source>From CROSS on they measure only x, y and z. DOT and LENGTH fill all four places.</source>
        <translation>Начиная с CROSS учитываются только x, y и z. DOT и LENGTH заполняют все четыре места.</translation>
    </message>
    <message>
        <source>Split Vector</source>
        <translation>Разделить вектор</translation>
    </message>
    <message>
        <source>A vector&apos;s four numbers.</source>
        <translation>Четыре числа вектора.</translation>
    </message>
    <message>
        <source>The vector.</source>
        <translation>Вектор.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Looks from somewhere else, whatever the camera does.</source>
        <translation>Смотрит из другого места, что бы ни делала камера.</translation>
    </message>
    <message>
        <source>Where it looks from.</source>
        <translation>Откуда смотрит.</translation>
    </message>
    <message>
        <source>What it looks at. Up is +Y.</source>
        <translation>На что смотрит. Верх — это +Y.</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>из %1</translation>
    </message>
    <message>
        <source>Move View</source>
        <translation>Перенести вид</translation>
    </message>
    <message>
        <source>Carries the camera to another place, as a portal does. It still follows the orbit.</source>
        <translation>Переносит камеру в другое место, как портал. Она по-прежнему следует за облётом.</translation>
    </message>
    <message>
        <source>How far the camera moves, after it is turned.</source>
        <translation>На сколько сдвигается камера после поворота.</translation>
    </message>
    <message>
        <source>Degrees about the world&apos;s X, then Y, then Z.</source>
        <translation>Градусы вокруг мировых X, затем Y, затем Z.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>на %1</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Проекция</translation>
    </message>
    <message>
        <source>Replaces the camera&apos;s projection.</source>
        <translation>Заменяет проекцию камеры.</translation>
    </message>
    <message>
        <source>Orthographic has no foreshortening.</source>
        <translation>В ортографической нет перспективного сокращения.</translation>
    </message>
    <message>
        <source>For perspective, the vertical angle in degrees.</source>
        <translation>Для перспективы — вертикальный угол в градусах.</translation>
    </message>
    <message>
        <source>For orthographic, the height of what is seen.</source>
        <translation>Для ортографической — высота видимой области.</translation>
    </message>
    <message>
        <source>The nearest distance drawn.</source>
        <translation>Ближайшее рисуемое расстояние.</translation>
    </message>
    <message>
        <source>The farthest distance drawn.</source>
        <translation>Самое дальнее рисуемое расстояние.</translation>
    </message>
    <message>
        <source>View Volume</source>
        <translation>Объём видимости</translation>
    </message>
    <message>
        <source>Replaces the camera&apos;s projection with one that is given by its sides, and stretches to fill the picture.</source>
        <translation>Заменяет проекцию камеры проекцией, заданной сторонами; она растягивается на всё изображение.</translation>
    </message>
    <message>
        <source>Left, right, bottom and top, at the near distance.</source>
        <translation>Лево, право, низ и верх на ближнем расстоянии.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Увеличение</translation>
    </message>
    <message>
        <source>Magnifies the picture about a point of it, as a lens does.</source>
        <translation>Увеличивает изображение вокруг его точки, как линза.</translation>
    </message>
    <message>
        <source>How many times larger.</source>
        <translation>Во сколько раз крупнее.</translation>
    </message>
    <message>
        <source>The point that stays put. The screen runs from -1 to 1 each way.</source>
        <translation>Точка, которая остаётся на месте. Экран идёт от -1 до 1 в обе стороны.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одно из: %1</translation>
    </message>
    <message>
        <source>the id of a pass</source>
        <translation>id прохода</translation>
    </message>
    <message>
        <source>top level</source>
        <translation>верхний уровень</translation>
    </message>
    <message>
        <source>at least one step</source>
        <translation>хотя бы один шаг</translation>
    </message>
    <message>
        <source>That&apos;s right.</source>
        <translation>Верно.</translation>
    </message>
    <message>
        <source>%1: the picture differs from the goal.</source>
        <translation>%1: изображение отличается от образца.</translation>
    </message>
    <message>
        <source>Every goal picture matches. Marking may also use views that you can&apos;t see.</source>
        <translation>Все образцы совпадают. При оценке могут использоваться и скрытые от вас виды.</translation>
    </message>
    <message>
        <source>This assignment has no goal picture.</source>
        <translation>В этом задании нет образца.</translation>
    </message>
    <message>
        <source>the pass &quot;%1&quot; doesn&apos;t run</source>
        <translation>проход «%1» не выполняется</translation>
    </message>
    <message>
        <source>Set alpha to 0.8</source>
        <translation>Задать альфу 0.8</translation>
    </message>
    <message>
        <source>%1 blends by alpha, but every alpha is 1.</source>
        <translation>%1 смешивает по альфе, но альфа везде равна 1.</translation>
    </message>
    <message>
        <source>%1 blends with the factors ONE and ZERO.</source>
        <translation>%1 смешивает с множителями ONE и ZERO.</translation>
    </message>
    <message>
        <source>Blend by alpha, at 0.8</source>
        <translation>Смешивать по альфе 0.8</translation>
    </message>
    <message>
        <source>Blend by alpha</source>
        <translation>Смешивать по альфе</translation>
    </message>
    <message>
        <source>%1 marks the stencil where its texture is see-through.</source>
        <translation>%1 помечает трафарет там, где текстура прозрачна.</translation>
    </message>
    <message>
        <source>Add an alpha test</source>
        <translation>Добавить альфа-тест</translation>
    </message>
    <message>
        <source>%1 is flattened, and blends some pixels more than once.</source>
        <translation>Проход %1 сплющен и смешивает некоторые пиксели не один раз.</translation>
    </message>
    <message>
        <source>Draw each pixel once</source>
        <translation>Рисовать каждый пиксель один раз</translation>
    </message>
    <message>
        <source>Clear the stencil</source>
        <translation>Очищать трафарет</translation>
    </message>
    <message>
        <source>%1 uses the stencil, but there is no stencil buffer.</source>
        <translation>%1 использует трафарет, но буфера трафарета нет.</translation>
    </message>
    <message>
        <source>Use 8 stencil bits</source>
        <translation>Использовать 8 бит трафарета</translation>
    </message>
    <message>
        <source>%1 tests the stencil, and no clear comes before it.</source>
        <translation>%1 проверяет трафарет, а очистки перед этим нет.</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>цвет</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>глубину</translation>
    </message>
    <message>
        <source>stencil</source>
        <translation>трафарет</translation>
    </message>
    <message>
        <source>%1 can&apos;t clear %2: the write mask is closed.</source>
        <translation>%1 не может очистить %2: маска записи закрыта.</translation>
    </message>
    <message>
        <source>Open the mask</source>
        <translation>Открыть маску</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>Добавить выход</translation>
    </message>
    <message>
        <source>&quot;%1&quot; doesn&apos;t reach the output.</source>
        <translation>«%1» не доходит до выхода.</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Удалить его</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a light that the scene doesn&apos;t have.</source>
        <translation>«%1» ссылается на источник, которого нет в сцене.</translation>
    </message>
    <message>
        <source>The graph has no output.</source>
        <translation>У графа нет выхода.</translation>
    </message>
    <message>
        <source>Nothing is wired to the output.</source>
        <translation>К выходу ничего не подключено.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no partner.</source>
        <translation>У «%1» нет пары.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no geometry.</source>
        <translation>У «%1» нет геометрии.</translation>
    </message>
    <message>
        <source>So nothing is drawn.</source>
        <translation>Поэтому ничего не рисуется.</translation>
    </message>
    <message>
        <source>Undo the edit, or change that node.</source>
        <translation>Отмените правку или измените этот узел.</translation>
    </message>
    <message>
        <source>Until there is one, the longest run of steps is drawn.</source>
        <translation>Пока его нет, рисуется самая длинная цепочка шагов.</translation>
    </message>
    <message>
        <source>Wire the last step to an Output node.</source>
        <translation>Подключите последний шаг к узлу «Выход».</translation>
    </message>
    <message>
        <source>Only the steps that lead to the output run.</source>
        <translation>Выполняются только шаги, ведущие к выходу.</translation>
    </message>
    <message>
        <source>Wire the last step to it.</source>
        <translation>Подключите к нему последний шаг.</translation>
    </message>
    <message>
        <source>So it draws nothing.</source>
        <translation>Поэтому он ничего не рисует.</translation>
    </message>
    <message>
        <source>Wire a mesh or a group to its geometry input.</source>
        <translation>Подключите сетку или группу к его входу geometry.</translation>
    </message>
    <message>
        <source>Choose the file again, or put it back.</source>
        <translation>Выберите файл заново или верните его на место.</translation>
    </message>
    <message>
        <source>So it has no effect.</source>
        <translation>Поэтому он ни на что не влияет.</translation>
    </message>
    <message>
        <source>Wire it in, or delete it.</source>
        <translation>Подключите его или удалите.</translation>
    </message>
    <message>
        <source>Without one, GL passes every stencil test and stores nothing, with no error.</source>
        <translation>Без него GL считает любой тест трафарета пройденным и ничего не сохраняет, не сообщая об ошибке.</translation>
    </message>
    <message>
        <source>Ask for 8 stencil bits when the window is made.</source>
        <translation>Запросите 8 бит трафарета при создании окна.</translation>
    </message>
    <message>
        <source>glClear obeys the write masks, so the last frame&apos;s values stay.</source>
        <translation>glClear подчиняется маскам записи, поэтому значения прошлого кадра остаются.</translation>
    </message>
    <message>
        <source>Open the mask before the clear.</source>
        <translation>Откройте маску перед очисткой.</translation>
    </message>
    <message>
        <source>Clear the stencil before its first use.</source>
        <translation>Очистите трафарет перед первым использованием.</translation>
    </message>
    <message>
        <source>Test for a value that is there, or write the one that is tested for.</source>
        <translation>Проверяйте значение, которое там есть, или запишите то, которое проверяется.</translation>
    </message>
    <message>
        <source>GL runs no stencil op while the test is disabled.</source>
        <translation>Пока тест выключен, GL не выполняет операций трафарета.</translation>
    </message>
    <message>
        <source>Enable the test, with func ALWAYS to write everywhere.</source>
        <translation>Включите тест; с func ALWAYS запись идёт везде.</translation>
    </message>
    <message>
        <source>GL writes depth only while the depth test is on, and stencil only through an op and the write mask.</source>
        <translation>GL записывает глубину только при включённом тесте глубины, а трафарет — только через операцию и маску записи.</translation>
    </message>
    <message>
        <source>Let it write something. To write depth everywhere, turn the test on with func ALWAYS.</source>
        <translation>Разрешите ему что-нибудь записывать. Чтобы писать глубину везде, включите тест с func ALWAYS.</translation>
    </message>
    <message>
        <source>Masking alpha doesn&apos;t make it transparent: red, green and blue are still drawn.</source>
        <translation>Маска на альфе не делает его прозрачным: красный, зелёный и синий всё равно рисуются.</translation>
    </message>
    <message>
        <source>Mask all four channels.</source>
        <translation>Замаскируйте все четыре канала.</translation>
    </message>
    <message>
        <source>A mirror reverses each triangle&apos;s winding, so GL takes fronts for backs.</source>
        <translation>Зеркало меняет обход каждого треугольника, и GL принимает лицевые грани за обратные.</translation>
    </message>
    <message>
        <source>Set the front face to CW for this pass.</source>
        <translation>Сделайте для этого прохода лицевым обход CW.</translation>
    </message>
    <message>
        <source>So the reflection is lit from the wrong side.</source>
        <translation>Поэтому отражение освещено не с той стороны.</translation>
    </message>
    <message>
        <source>Place the lights after the mirroring transform.</source>
        <translation>Разместите источники после зеркального преобразования.</translation>
    </message>
    <message>
        <source>What lies behind the mirror is reflected out in front of it.</source>
        <translation>То, что за зеркалом, отражается наружу, перед ним.</translation>
    </message>
    <message>
        <source>Clip at the mirror&apos;s plane.</source>
        <translation>Отсеките по плоскости зеркала.</translation>
    </message>
    <message>
        <source>A reflection lies behind its mirror, so the mirror&apos;s own depth hides it.</source>
        <translation>Отражение лежит за зеркалом, поэтому глубина самого зеркала его скрывает.</translation>
    </message>
    <message>
        <source>Don&apos;t write depth while marking, or reset the depth under the mark.</source>
        <translation>Не записывайте глубину при пометке или сбросьте её под меткой.</translation>
    </message>
    <message>
        <source>So each fragment simply replaces what is under it.</source>
        <translation>Поэтому каждый фрагмент просто заменяет то, что под ним.</translation>
    </message>
    <message>
        <source>Use SRC_ALPHA and ONE_MINUS_SRC_ALPHA, with an alpha below 1.</source>
        <translation>Используйте SRC_ALPHA и ONE_MINUS_SRC_ALPHA с альфой меньше 1.</translation>
    </message>
    <message>
        <source>Its triangles overlap once flattened, and each one darkens the pixel again.</source>
        <translation>После сплющивания его треугольники перекрываются, и каждый затемняет пиксель снова.</translation>
    </message>
    <message>
        <source>Test the stencil with EQUAL and change it on passing, so that each pixel is drawn once.</source>
        <translation>Проверяйте трафарет через EQUAL и меняйте его при прохождении, чтобы каждый пиксель рисовался один раз.</translation>
    </message>
    <message>
        <source>A fragment marks the stencil whatever its alpha, so the whole shape is marked.</source>
        <translation>Фрагмент помечает трафарет при любой альфе, поэтому помечена вся фигура.</translation>
    </message>
    <message>
        <source>Discard the see-through fragments with an alpha test.</source>
        <translation>Отбросьте прозрачные фрагменты альфа-тестом.</translation>
    </message>
    <message>
        <source>The last version that compiled is drawn instead.</source>
        <translation>Вместо него рисуется последняя скомпилировавшаяся версия.</translation>
    </message>
    <message>
        <source>Mend that line.</source>
        <translation>Исправьте эту строку.</translation>
    </message>
    <message>
        <source>It doesn&apos;t shine, and shadows from it fall straight down.</source>
        <translation>Он не светит, а тени от него падают прямо вниз.</translation>
    </message>
    <message>
        <source>Add the light in the Scene panel, or name another.</source>
        <translation>Добавьте источник на панели «Сцена» или укажите другой.</translation>
    </message>
    <message>
        <source>A Repeat with no end runs on to the output, and an end with no Repeat does nothing.</source>
        <translation>«Повтор» без конца продолжается до выхода, а конец без «Повтора» ничего не делает.</translation>
    </message>
    <message>
        <source>Wire a Repeat before the steps and an End Repeat after them.</source>
        <translation>Подключите «Повтор» перед шагами и «Конец повтора» после них.</translation>
    </message>
    <message>
        <source>GL clamps ref to 0..255; it doesn&apos;t wrap it.</source>
        <translation>GL ограничивает ref до 0..255, а не берёт по модулю.</translation>
    </message>
    <message>
        <source>Keep ref within 0..255.</source>
        <translation>Держите ref в пределах 0..255.</translation>
    </message>
    <message>
        <source>The stencil has 8 bits, so the higher ones do nothing.</source>
        <translation>В трафарете 8 бит, поэтому старшие ни на что не влияют.</translation>
    </message>
    <message>
        <source>Write the mask in hex, or in binary with 0b in front.</source>
        <translation>Запишите маску в шестнадцатеричном виде или в двоичном с 0b впереди.</translation>
    </message>
    <message>
        <source>A ray through a hole meets a front with no back, or the reverse, and the count stays wrong.</source>
        <translation>Луч через дыру встречает лицевую грань без обратной или наоборот, и счёт остаётся неверным.</translation>
    </message>
    <message>
        <source>Close the mesh, or use one that is closed.</source>
        <translation>Замкните сетку или возьмите замкнутую.</translation>
    </message>
    <message>
        <source>A function&apos;s name alone is a statement that does nothing.</source>
        <translation>Одно имя функции — это оператор, который ничего не делает.</translation>
    </message>
    <message>
        <source>Add () after it.</source>
        <translation>Добавьте после него ().</translation>
    </message>
    <message>
        <source>The ref is an integer, so its fraction is dropped.</source>
        <translation>ref — целое число, поэтому дробная часть отбрасывается.</translation>
    </message>
    <message>
        <source>Use a whole number from 0 to 255.</source>
        <translation>Используйте целое от 0 до 255.</translation>
    </message>
    <message>
        <source>So the colour that is set here, alpha included, is never used.</source>
        <translation>Поэтому заданный здесь цвет, включая альфу, не используется.</translation>
    </message>
    <message>
        <source>Take glColor out of the list.</source>
        <translation>Уберите glColor из списка.</translation>
    </message>
    <message>
        <source>GL ignores the call, and says so only through glGetError.</source>
        <translation>GL игнорирует вызов и сообщает об этом только через glGetError.</translation>
    </message>
    <message>
        <source>So its lines are ignored.</source>
        <translation>Поэтому её строки пропущены.</translation>
    </message>
    <message>
        <source>OpenGL allows that, but WebGL, given a stencil buffer, would refuse the draw.</source>
        <translation>OpenGL это допускает, но WebGL при наличии буфера трафарета откажется рисовать.</translation>
    </message>
    <message>
        <source>For WebGL, give both faces the same ref and masks, or draw them in two passes.</source>
        <translation>Для WebGL задайте обеим граням одинаковые ref и маски или рисуйте их в два прохода.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 is mirrored and culls back faces, with CCW still in front.</source>
        <translation>Проход %1 отражён и отбраковывает обратные грани, а лицевым остаётся обход CCW.</translation>
    </message>
    <message>
        <source>%1 is mirrored and treats the faces differently, with CCW still in front.</source>
        <translation>Проход %1 отражён и по-разному обрабатывает грани, а лицевым остаётся обход CCW.</translation>
    </message>
    <message>
        <source>Make CW the front</source>
        <translation>Сделать лицевым CW</translation>
    </message>
    <message>
        <source>%1 is mirrored, but its lights are not.</source>
        <translation>Проход %1 отражён, а его источники света нет.</translation>
    </message>
    <message>
        <source>Place the lights</source>
        <translation>Разместить свет</translation>
    </message>
    <message>
        <source>The geometry of %1 crosses the mirror&apos;s plane, and nothing clips it.</source>
        <translation>Геометрия прохода %1 пересекает плоскость зеркала, и ничто её не отсекает.</translation>
    </message>
    <message>
        <source>Clip at the mirror</source>
        <translation>Отсечь по зеркалу</translation>
    </message>
    <message>
        <source>%1 passes the stencil test, but %2% of it then fails against the depth that %3 wrote.</source>
        <translation>%1 проходит тест трафарета, но затем %2% не проходит из-за глубины, которую записал %3.</translation>
    </message>
    <message>
        <source>Don&apos;t write the mirror&apos;s depth</source>
        <translation>Не записывать глубину зеркала</translation>
    </message>
    <message>
        <source>Test %1 %2</source>
        <translation>Проверять %1 %2</translation>
    </message>
    <message>
        <source>The mask %1 acts as its low byte, %2.</source>
        <translation>Маска %1 действует как её младший байт, %2.</translation>
    </message>
    <message>
        <source>It looks like binary, which would be %1.</source>
        <translation>Похоже на двоичное число; тогда это %1.</translation>
    </message>
    <message>
        <source>At %1 the stencil can hold only %2, and for those (%3 &amp; %4) %5 (stored &amp; %4) is false.</source>
        <translation>В %1 трафарет может хранить только %2, а для этих значений (%3 &amp; %4) %5 (хранимое &amp; %4) ложно.</translation>
    </message>
    <message>
        <source>%1 has ops that write the stencil, but the stencil test is off.</source>
        <translation>У %1 есть операции, пишущие в трафарет, но тест трафарета выключен.</translation>
    </message>
    <message>
        <source>Enable the test</source>
        <translation>Включить тест</translation>
    </message>
    <message>
        <source>%1 can change no buffer.</source>
        <translation>%1 не может изменить ни один буфер.</translation>
    </message>
    <message>
        <source>Cull only back faces</source>
        <translation>Отбраковывать только обратные</translation>
    </message>
    <message>
        <source>It culls both faces, which is every triangle.</source>
        <translation>Он отбраковывает обе стороны, то есть все треугольники.</translation>
    </message>
    <message>
        <source>Cull one face, or none.</source>
        <translation>Отбраковывайте одну сторону или ни одной.</translation>
    </message>
    <message>
        <source>Test depth with LESS</source>
        <translation>Проверять глубину через LESS</translation>
    </message>
    <message>
        <source>Its depth func is NEVER, which fails every fragment.</source>
        <translation>Его функция глубины — NEVER, её не проходит ни один фрагмент.</translation>
    </message>
    <message>
        <source>Choose a func that can pass.</source>
        <translation>Выберите func, которую можно пройти.</translation>
    </message>
    <message>
        <source>Open the stencil mask</source>
        <translation>Открыть маску трафарета</translation>
    </message>
    <message>
        <source>Test depth with ALWAYS</source>
        <translation>Проверять глубину через ALWAYS</translation>
    </message>
    <message>
        <source>The ref %1 acts as %2.</source>
        <translation>ref %1 действует как %2.</translation>
    </message>
    <message>
        <source>In %1 the faces differ in their ref or masks.</source>
        <translation>В %1 у граней разные ref или маски.</translation>
    </message>
    <message>
        <source>%1 marks the stencil with only alpha masked.</source>
        <translation>%1 помечает трафарет, замаскировав только альфу.</translation>
    </message>
    <message>
        <source>Mask all four</source>
        <translation>Замаскировать все четыре</translation>
    </message>
    <message>
        <source>%1 counts front faces against back faces, but &quot;%2&quot; is open along %3 edges.</source>
        <translation>%1 считает лицевые грани против обратных, но у «%2» есть незамкнутые рёбра: %3.</translation>
    </message>
    <message>
        <source>OpenGL 2.1 takes SRC_ALPHA_SATURATE only as a source factor</source>
        <translation>OpenGL 2.1 принимает SRC_ALPHA_SATURATE только как множитель источника</translation>
    </message>
    <message>
        <source>the matrix stack can carry only a chain that starts at the repeat&apos;s own state</source>
        <translation>стек матриц может переносить только цепочку, которая начинается с выхода state самого повтора</translation>
    </message>
    <message>
        <source>each pass repeats its chain, which takes the listing over the limit of a million lines</source>
        <translation>каждый проход повторяет свою цепочку, и листинг превышает предел в миллион строк</translation>
    </message>
    <message>
        <source>fixed-function GL runs no shader</source>
        <translation>GL с фиксированным конвейером не выполняет шейдеры</translation>
    </message>
    <message>
        <source>C++ with GLFW, OpenGL 3.3</source>
        <translation>C++ с GLFW, OpenGL 3.3</translation>
    </message>
    <message>
        <source>C++ with Qt, OpenGL 3.3</source>
        <translation>C++ с Qt, OpenGL 3.3</translation>
    </message>
    <message>
        <source>C++ with GLUT, fixed-function OpenGL 2.1</source>
        <translation>C++ с GLUT, OpenGL 2.1 с фиксированным конвейером</translation>
    </message>
    <message>
        <source>A web page, WebGL 2</source>
        <translation>Веб-страница, WebGL 2</translation>
    </message>
    <message>
        <source>unknown target &quot;%1&quot;; known are %2</source>
        <translation>неизвестная цель «%1»; известны: %2</translation>
    </message>
    <message>
        <source>WebGL needs the same ref and masks on both faces, and &quot;%1&quot; can&apos;t be drawn a face at a time, as %2</source>
        <translation>WebGL требует одинаковых ref и масок у обеих граней, а «%1» нельзя нарисовать по одной стороне за раз, так как %2</translation>
    </message>
    <message>
        <source>WebGL has no glPolygonMode</source>
        <translation>в WebGL нет glPolygonMode</translation>
    </message>
    <message>
        <source>WebGL refuses CONSTANT_COLOR together with CONSTANT_ALPHA</source>
        <translation>WebGL не допускает CONSTANT_COLOR вместе с CONSTANT_ALPHA</translation>
    </message>
    <message>
        <source>WebGL refuses a depth range with near beyond far, which a driven range may come to</source>
        <translation>WebGL не допускает диапазон глубины, где near дальше far, а управляемый связями диапазон может таким стать</translation>
    </message>
    <message>
        <source>WebGL refuses a depth range with near beyond far</source>
        <translation>WebGL не допускает диапазон глубины, где near дальше far</translation>
    </message>
    <message>
        <source>it writes colour, which depends on the order of its triangles</source>
        <translation>он записывает цвет, который зависит от порядка треугольников</translation>
    </message>
    <message>
        <source>it writes depth, which depends on the order of its triangles</source>
        <translation>он записывает глубину, которая зависит от порядка треугольников</translation>
    </message>
    <message>
        <source>wires drive its stencil or culling state</source>
        <translation>его состоянием трафарета или отбраковки управляют связи</translation>
    </message>
    <message>
        <source>the stencil would depend on which face comes first</source>
        <translation>трафарет зависел бы от того, какая сторона идёт первой</translation>
    </message>
    <message>
        <source>the frame goes over the limit of 100,000 draws</source>
        <translation>кадр превышает предел в 100 000 отрисовок</translation>
    </message>
    <message>
        <source>the frame goes over the limit of 250,000 steps and rounds</source>
        <translation>кадр превышает предел в 250 000 шагов и кругов</translation>
    </message>
    <message>
        <source>the frame goes over the limit of 2 million transforms and formulas</source>
        <translation>кадр превышает предел в 2 миллиона преобразований и формул</translation>
    </message>
    <message>
        <source>node &quot;%1&quot;: %2</source>
        <translation>узел «%1»: %2</translation>
    </message>
    <message>
        <source>a chain can have no more than 6 clip planes</source>
        <translation>в цепочке может быть не больше 6 плоскостей отсечения</translation>
    </message>
    <message>
        <source>repeats nest deeper than the limit of 16</source>
        <translation>вложенность повторов превышает предел 16</translation>
    </message>
    <message>
        <source>it uses the index or state of the repeat &quot;%1&quot;, but is not one of that repeat&apos;s steps</source>
        <translation>он использует index или state повтора «%1», но не входит в его шаги</translation>
    </message>
    <message>
        <source>a shadow volume can&apos;t cast a shadow volume</source>
        <translation>теневой объём не может отбрасывать теневой объём</translation>
    </message>
    <message>
        <source>geometry that is fixed to the screen can&apos;t cast a shadow</source>
        <translation>геометрия, закреплённая на экране, не может отбрасывать тень</translation>
    </message>
    <message>
        <source>it has more than the limit of 5 million triangles</source>
        <translation>в ней больше предела в 5 миллионов треугольников</translation>
    </message>
    <message>
        <source>it has no triangles</source>
        <translation>в ней нет треугольников</translation>
    </message>
    <message>
        <source>a vertex&apos;s position is not a number</source>
        <translation>положение одной из вершин — не число</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>такого файла нет</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>она больше предела в %1 МиБ</translation>
    </message>
    <message>
        <source>its header has no end_header line</source>
        <translation>в заголовке нет строки end_header</translation>
    </message>
    <message>
        <source>%1: can&apos;t read the model: %2</source>
        <translation>%1: не удаётся прочитать модель: %2</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available. Install a graphics driver, or Mesa&apos;s software renderer (libegl1 and libgl1-mesa-dri on Debian).</source>
        <translation>OpenGL 3.3 недоступен. Установите графический драйвер или программный рендерер Mesa (libegl1 и libgl1-mesa-dri в Debian).</translation>
    </message>
    <message>
        <source>%1: an image&apos;s name must end in .png, .ppm or .pgm</source>
        <translation>%1: имя изображения должно оканчиваться на .png, .ppm или .pgm</translation>
    </message>
    <message>
        <source>%1: can&apos;t encode the image</source>
        <translation>%1: не удаётся закодировать изображение</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be locked, but the starter has no such node</source>
        <translation>«%1» нужно заблокировать, но в заготовке нет такого узла</translation>
    </message>
    <message>
        <source>the starter already gets full marks, so it would give the solution away</source>
        <translation>заготовка уже получает полный балл, то есть выдаёт решение</translation>
    </message>
    <message>
        <source>grading was stopped, or %1 didn&apos;t start</source>
        <translation>оценивание остановлено или %1 не запустился</translation>
    </message>
    <message>
        <source>it was still drawing after %1 seconds, as with an endless shader</source>
        <translation>рисование не закончилось за %1 с, как при бесконечном шейдере</translation>
    </message>
    <message>
        <source>the renderer crashed on it</source>
        <translation>на этой работе рендерер аварийно завершился</translation>
    </message>
    <message>
        <source>grading was stopped</source>
        <translation>оценивание остановлено</translation>
    </message>
    <message>
        <source>this is a student&apos;s copy, which holds no solution; name the teacher&apos;s file</source>
        <translation>это копия для студента, в ней нет решения; укажите файл преподавателя</translation>
    </message>
    <message>
        <source>the solution draws nothing</source>
        <translation>решение ничего не рисует</translation>
    </message>
    <message>
        <source>the task names the pass &quot;%1&quot;, which the solution lacks</source>
        <translation>в задании указан проход «%1», которого нет в решении</translation>
    </message>
    <message>
        <source>the solution doesn&apos;t get full marks by its own rules. %1</source>
        <translation>решение не получает полный балл по собственным правилам. %1</translation>
    </message>
    <message>
        <source>Could not be marked</source>
        <translation>Не удалось оценить</translation>
    </message>
    <message>
        <source>No mistake</source>
        <translation>Без ошибок</translation>
    </message>
    <message>
        <source>Not marked: %1</source>
        <translation>Не оценено: %1</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Критерий</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Получено</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Оценки</translation>
    </message>
    <message>
        <source>Marks: %1</source>
        <translation>Оценки: %1</translation>
    </message>
    <message>
        <source>Submissions: %1. Mean score: %2.</source>
        <translation>Работ: %1. Средний балл: %2.</translation>
    </message>
    <message>
        <source>The class by mistake</source>
        <translation>Группа по ошибкам</translation>
    </message>
    <message>
        <source>Goal pictures</source>
        <translation>Образцы</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Студенты</translation>
    </message>
    <message>
        <source>Red pixels differ from the goal.</source>
        <translation>Красные пиксели отличаются от образца.</translation>
    </message>
    <message>
        <source>the folder has no .frisket file</source>
        <translation>в папке нет файла .frisket</translation>
    </message>
    <message>
        <source>the folder has no .frisket file, only %1</source>
        <translation>в папке нет файла .frisket, только %1</translation>
    </message>
    <message>
        <source>it is a link or a device, which could lead outside the folder</source>
        <translation>это ссылка или устройство, которые могут вести за пределы папки</translation>
    </message>
    <message>
        <source>%1: there is no such folder</source>
        <translation>%1: такой папки нет</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the assignment&apos;s scene, so it is left out.</source>
        <translation>«%1» нет в сцене задания, поэтому он пропущен.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of a type that is not permitted, so it is left out.</source>
        <translation>Тип узла «%1» не разрешён, поэтому он пропущен.</translation>
    </message>
    <message>
        <source>subgraphs expand beyond the limit of 200,000 nodes</source>
        <translation>подграфы разворачиваются за предел в 200 000 узлов</translation>
    </message>
    <message>
        <source>it reads the repeat &quot;%1&quot;, which is outside it. Hand that in through an Input node</source>
        <translation>он читает повтор «%1», который находится вне его. Передайте значение через узел «Вход»</translation>
    </message>
    <message>
        <source>the eye and the target are the same point</source>
        <translation>eye и target — одна и та же точка</translation>
    </message>
    <message>
        <source>fov must lie between 0 and 180 degrees</source>
        <translation>fov должен быть между 0 и 180 градусами</translation>
    </message>
    <message>
        <source>near must be above 0, and far above near</source>
        <translation>near должен быть больше 0, а far больше near</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>строка %1, столбец %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>«%1» указан дважды</translation>
    </message>
    <message>
        <source>%1. The file must be JSON saved as UTF-8, with straight quotes, and without comments or trailing commas</source>
        <translation>%1. Файл должен быть JSON в UTF-8, с прямыми кавычками, без комментариев и завершающих запятых</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>expected a JSON object, found a list</source>
        <translation>ожидался объект JSON, получен список</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>ожидалось: %1; получено: %2</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; known are %2</source>
        <translation>неизвестный ключ «%1»; известны: %2</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>объект</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>список</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>текст в кавычках</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>a number within ±%1</source>
        <translation>число в пределах ±%1</translation>
    </message>
    <message>
        <source>a whole number, such as 255, &quot;0xFF&quot; or &quot;0b101&quot;</source>
        <translation>целое число, например 255, &quot;0xFF&quot; или &quot;0b101&quot;</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>список из %1 чисел</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>число от %1 до %2</translation>
    </message>
    <message>
        <source>node &quot;%1&quot;</source>
        <translation>узел «%1»</translation>
    </message>
    <message>
        <source>not a Frisket graph: it lacks the format number, &quot;frisket&quot;: 1</source>
        <translation>это не граф Frisket: нет номера формата, &quot;frisket&quot;: 1</translation>
    </message>
    <message>
        <source>the file has format %1, which is newer than this Frisket&apos;s format %2</source>
        <translation>формат файла %1 новее формата %2 этой версии Frisket</translation>
    </message>
    <message>
        <source>a format number from 1</source>
        <translation>номер формата от 1</translation>
    </message>
    <message>
        <source>more than the limit of %1 lights</source>
        <translation>больше предела в %1 источников</translation>
    </message>
    <message>
        <source>8 or 0</source>
        <translation>8 или 0</translation>
    </message>
    <message>
        <source>unknown type &quot;%1&quot;; known are %2</source>
        <translation>неизвестный тип «%1»; известны: %2</translation>
    </message>
    <message>
        <source>unknown parameter &quot;%1&quot;; a %2 node has %3</source>
        <translation>неизвестный параметр «%1»; у узла %2 есть: %3</translation>
    </message>
    <message>
        <source>the id is empty</source>
        <translation>id пуст</translation>
    </message>
    <message>
        <source>numbers within ±%1</source>
        <translation>числа в пределах ±%1</translation>
    </message>
    <message>
        <source>line numbers from 1</source>
        <translation>номера строк от 1</translation>
    </message>
    <message>
        <source>%1 nodes are more than the limit of 50,000 nodes</source>
        <translation>узлов %1, что больше предела в 50 000</translation>
    </message>
    <message>
        <source>this id is repeated; each node needs its own</source>
        <translation>этот id повторяется; каждому узлу нужен свой</translation>
    </message>
    <message>
        <source>a graph has one output, and &quot;%1&quot; is it</source>
        <translation>у графа один выход, и это «%1»</translation>
    </message>
    <message>
        <source>no subgraph has the id &quot;%1&quot;</source>
        <translation>нет подграфа с id «%1»</translation>
    </message>
    <message>
        <source>input &quot;%1&quot; takes one wire</source>
        <translation>вход «%1» принимает одну связь</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Пометить %1</translation>
    </message>
    <message>
        <source>Draw and mark %1</source>
        <translation>Рисовать и пометить %1</translation>
    </message>
    <message>
        <source>Inside mark %1</source>
        <translation>Внутри метки %1</translation>
    </message>
    <message>
        <source>Outside mark %1</source>
        <translation>Вне метки %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can&apos;t go into a subgraph.</source>
        <translation>«%1» нельзя поместить в подграф.</translation>
    </message>
    <message>
        <source>A subgraph has one result, but the rest of the graph uses %1 of these nodes&apos; outputs.</source>
        <translation>У подграфа один результат, а остальной граф использует выходов этих узлов: %1.</translation>
    </message>
    <message>
        <source>a number from 0</source>
        <translation>число от 0</translation>
    </message>
    <message>
        <source>a node type</source>
        <translation>тип узла</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is locked in this assignment.</source>
        <translation>«%1» заблокирован в этом задании.</translation>
    </message>
    <message>
        <source>This assignment doesn&apos;t permit %1 nodes.</source>
        <translation>В этом задании не разрешены узлы «%1».</translation>
    </message>
    <message>
        <source>the wires form a cycle: %1</source>
        <translation>связи образуют цикл: %1</translation>
    </message>
    <message>
        <source>order</source>
        <translation>порядок</translation>
    </message>
    <message>
        <source>geometry</source>
        <translation>геометрия</translation>
    </message>
    <message>
        <source>state</source>
        <translation>состояние</translation>
    </message>
    <message>
        <source>a vector</source>
        <translation>вектор</translation>
    </message>
    <message>
        <source>Input nodes</source>
        <translation>узлы «Вход»</translation>
    </message>
    <message>
        <source>a %1 node has no input &quot;%2&quot;</source>
        <translation>у узла %1 нет входа «%2»</translation>
    </message>
    <message>
        <source>input &quot;%1&quot; is wired to &quot;%2&quot;, and no node has that id</source>
        <translation>вход «%1» подключён к «%2», а узла с таким id нет</translation>
    </message>
    <message>
        <source>input &quot;%1&quot; is wired to &quot;%2&quot;, which has no such output</source>
        <translation>вход «%1» подключён к «%2», у которого нет такого выхода</translation>
    </message>
    <message>
        <source>input &quot;%1&quot; takes %2, but &quot;%3&quot; gives %4</source>
        <translation>тип входа «%1» — %2, а тип выхода «%3» — %4</translation>
    </message>
    <message>
        <source>that would make a cycle, as &quot;%1&quot; depends on &quot;%2&quot;</source>
        <translation>получился бы цикл, так как «%1» зависит от «%2»</translation>
    </message>
    <message>
        <source>%1: the graph would be over the limit of %2 MiB, and not open again</source>
        <translation>%1: граф превысил бы предел в %2 МиБ и больше не открылся бы</translation>
    </message>
    <message>
        <source>The window&apos;s set-up is not in this paste, so 8 stencil bits are assumed.</source>
        <translation>В этом тексте нет создания окна, поэтому предполагается 8 бит трафарета.</translation>
    </message>
    <message>
        <source>This plane&apos;s equation is not in this paste, so (0, -1, 0, 0) is assumed.</source>
        <translation>В этом тексте нет уравнения плоскости, поэтому предполагается (0, -1, 0, 0).</translation>
    </message>
    <message>
        <source>The set-up is not in this paste, so the depth test is assumed to be on.</source>
        <translation>В этом тексте нет инициализации, поэтому тест глубины предполагается включённым.</translation>
    </message>
    <message>
        <source>The clear that starts the frame is not in this paste, so one is assumed.</source>
        <translation>В этом тексте нет очистки в начале кадра, поэтому она предполагается.</translation>
    </message>
    <message>
        <source>glEnable(GL_STENCIL_TEST) is never called, so this test is off.</source>
        <translation>glEnable(GL_STENCIL_TEST) нигде не вызывается, поэтому этот тест выключен.</translation>
    </message>
    <message>
        <source>glEnable(GL_STENCIL_TEST) is not in this paste, so this test is left off.</source>
        <translation>В этом тексте нет glEnable(GL_STENCIL_TEST), поэтому этот тест остаётся выключенным.</translation>
    </message>
    <message>
        <source>Call it</source>
        <translation>Вызвать</translation>
    </message>
    <message>
        <source>The display list that is drawn next sets its own colour, on line %1.</source>
        <translation>Дисплейный список, который рисуется следом, задаёт свой цвет в строке %1.</translation>
    </message>
    <message>
        <source>Use the caller&apos;s colour</source>
        <translation>Взять цвет вызывающего кода</translation>
    </message>
    <message>
        <source>the listing is larger than the limit of %1 MiB</source>
        <translation>листинг больше предела в %1 МиБ</translation>
    </message>
    <message>
        <source>%1 is never called.</source>
        <translation>%1 нигде не вызывается.</translation>
    </message>
    <message>
        <source>%1 is not in this paste.</source>
        <translation>В этом тексте нет %1.</translation>
    </message>
    <message>
        <source>Line %1 leaves it so for the next frame.</source>
        <translation>Строка %1 оставляет её такой для следующего кадра.</translation>
    </message>
    <message>
        <source>Line %1 closes it.</source>
        <translation>Её закрывает строка %1.</translation>
    </message>
    <message>
        <source>With the missing call made:</source>
        <translation>После добавления пропущенного вызова:</translation>
    </message>
    <message>
        <source>%1: this is a folder; name a source file in it</source>
        <translation>%1: это папка; укажите исходный файл в ней</translation>
    </message>
    <message>
        <source>Calls nest deeper here than the limit of %1, so this one is left out.</source>
        <translation>Вложенность вызовов здесь превышает предел %1, поэтому этот пропущен.</translation>
    </message>
    <message>
        <source>%1 is not in this paste. It is taken to place the lights.</source>
        <translation>В этом тексте нет %1. Считается, что она размещает источники света.</translation>
    </message>
    <message>
        <source>%1 is not in this paste, and its name doesn&apos;t say what it does.</source>
        <translation>В этом тексте нет %1, а по имени не понять, что она делает.</translation>
    </message>
    <message>
        <source>The paste doesn&apos;t decide this test. It is taken as true.</source>
        <translation>Текст не определяет это условие. Оно считается истинным.</translation>
    </message>
    <message>
        <source>This test is true here, by the values in the paste.</source>
        <translation>По значениям из текста это условие здесь истинно.</translation>
    </message>
    <message>
        <source>This test is false here, by the values in the paste.</source>
        <translation>По значениям из текста это условие здесь ложно.</translation>
    </message>
    <message>
        <source>the listing goes over the limit of 3 million operations</source>
        <translation>листинг превышает предел в 3 миллиона операций</translation>
    </message>
    <message>
        <source>calls and blocks together nest deeper than the limit of %1</source>
        <translation>общая вложенность вызовов и блоков превышает предел %1</translation>
    </message>
    <message>
        <source>%1 has no parentheses, so it is not called.</source>
        <translation>После %1 нет скобок, поэтому вызова не происходит.</translation>
    </message>
    <message>
        <source>The paste doesn&apos;t decide this test. It is taken as false.</source>
        <translation>Текст не определяет это условие. Оно считается ложным.</translation>
    </message>
    <message>
        <source>No case of this switch is taken.</source>
        <translation>Ни одна ветвь этого switch не выбрана.</translation>
    </message>
    <message>
        <source>The case on line %1 is taken, by the values in the paste.</source>
        <translation>По значениям из текста выбрана ветвь в строке %1.</translation>
    </message>
    <message>
        <source>The paste doesn&apos;t decide this switch. Its first case is taken.</source>
        <translation>Текст не определяет этот switch. Выбрана его первая ветвь.</translation>
    </message>
    <message>
        <source>this loop goes over the limit of 10,000 rounds</source>
        <translation>этот цикл превышает предел в 10 000 кругов</translation>
    </message>
    <message>
        <source>The paste doesn&apos;t say how often this loop runs. It is taken to run once.</source>
        <translation>Из текста неясно, сколько раз выполняется этот цикл. Считается, что один.</translation>
    </message>
    <message>
        <source>The value of %1 is not in this paste, so a usual one stands in.</source>
        <translation>В этом тексте нет значения %1, поэтому взято обычное.</translation>
    </message>
    <message>
        <source>This angle is read as degrees, as it is too large for radians.</source>
        <translation>Этот угол прочитан в градусах: для радиан он слишком велик.</translation>
    </message>
    <message>
        <source>These numbers make no view that a graph can hold.</source>
        <translation>Эти числа не дают вида, который может хранить граф.</translation>
    </message>
    <message>
        <source>A graph has nothing that stands for %1.</source>
        <translation>В графе нет ничего, что соответствует %1.</translation>
    </message>
    <message>
        <source>it comes between glBegin and glEnd</source>
        <translation>вызов стоит между glBegin и glEnd</translation>
    </message>
    <message>
        <source>%1 gives GL_%2, as %3.</source>
        <translation>%1 даёт GL_%2, так как %3.</translation>
    </message>
    <message>
        <source>%1 has the wrong number of arguments.</source>
        <translation>У %1 неверное число аргументов.</translation>
    </message>
    <message>
        <source>The value of %1 is not in this paste, so %2 gets (%3).</source>
        <translation>В этом тексте нет значения %1, поэтому %2 получает (%3).</translation>
    </message>
    <message>
        <source>the frame goes over the limit of 5,000 draws</source>
        <translation>кадр превышает предел в 5000 отрисовок</translation>
    </message>
    <message>
        <source>This transform is still in force when the frame ends, and no glLoadIdentity or glPopMatrix in this paste undoes it. Each frame is taken to start with the first one&apos;s matrices.</source>
        <translation>Это преобразование ещё действует в конце кадра, и в тексте нет glLoadIdentity или glPopMatrix, которые его отменяют. Считается, что каждый кадр начинается с матриц первого.</translation>
    </message>
    <message>
        <source>glBegin and glEnd don&apos;t pair up</source>
        <translation>glBegin и glEnd не образуют пару</translation>
    </message>
    <message>
        <source>A graph has no vertex at infinity.</source>
        <translation>В графе не бывает вершин на бесконечности.</translation>
    </message>
    <message>
        <source>the frame goes over the limit of 200,000 vertices</source>
        <translation>кадр превышает предел в 200 000 вершин</translation>
    </message>
    <message>
        <source>it takes only the names that end in _BUFFER_BIT</source>
        <translation>допустимы только имена, оканчивающиеся на _BUFFER_BIT</translation>
    </message>
    <message>
        <source>This function is not in this paste. The display list %1 on line %2, which nothing calls, is drawn for it.</source>
        <translation>Этой функции нет в тексте. Вместо неё рисуется дисплейный список %1 из строки %2, который нигде не вызывается.</translation>
    </message>
    <message>
        <source>A %1 of about the same size stands in for %2.</source>
        <translation>Вместо %2 взята фигура %1 примерно того же размера.</translation>
    </message>
    <message>
        <source>glNewList and glEndList don&apos;t pair up</source>
        <translation>glNewList и glEndList не образуют пару</translation>
    </message>
    <message>
        <source>display lists call each other deeper than the limit of %1</source>
        <translation>вложенность дисплейных списков превышает предел %1</translation>
    </message>
    <message>
        <source>the stack is full</source>
        <translation>стек заполнен</translation>
    </message>
    <message>
        <source>no push in this paste comes before it</source>
        <translation>в этом тексте перед ним нет push</translation>
    </message>
    <message>
        <source>A graph has the planes 0 to 5.</source>
        <translation>В графе есть плоскости от 0 до 5.</translation>
    </message>
    <message>
        <source>A graph has the lights 0 to 7.</source>
        <translation>В графе есть источники от 0 до 7.</translation>
    </message>
    <message>
        <source>A graph&apos;s lights have no spot and no attenuation.</source>
        <translation>У источников в графе нет прожектора и затухания.</translation>
    </message>
    <message>
        <source>In a graph the colour is the ambient and diffuse material.</source>
        <translation>В графе цвет служит фоновым и диффузным материалом.</translation>
    </message>
    <message>
        <source>The matrix for %1 is not in this paste, so a usual one stands in.</source>
        <translation>В этом тексте нет матрицы для %1, поэтому взята обычная.</translation>
    </message>
    <message>
        <source>The value of %1 is not in this paste, so the call is left out.</source>
        <translation>В этом тексте нет значения %1, поэтому вызов пропущен.</translation>
    </message>
    <message>
        <source>%1 is none of %2</source>
        <translation>%1 не входит в список %2</translation>
    </message>
    <message>
        <source>The ref %1 becomes %2.</source>
        <translation>ref %1 превращается в %2.</translation>
    </message>
    <message>
        <source>A graph has one polygon mode for both faces.</source>
        <translation>В графе один режим полигонов для обеих граней.</translation>
    </message>
    <message>
        <source>a size is negative</source>
        <translation>размер отрицателен</translation>
    </message>
    <message>
        <source>%1 is nothing that can be switched</source>
        <translation>%1 нельзя включать и выключать</translation>
    </message>
    <message>
        <source>8, if a stencil buffer was asked for, and otherwise 0</source>
        <translation>8, если буфер трафарета запрошен, иначе 0</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 = %2.</translation>
    </message>
    <message>
        <source>This part of the #if is read.</source>
        <translation>Эта часть #if прочитана.</translation>
    </message>
    <message>
        <source>This part of the #if is left out.</source>
        <translation>Эта часть #if пропущена.</translation>
    </message>
    <message>
        <source>macros take the listing over the limit of 2 million words and signs</source>
        <translation>с макросами листинг превышает предел в 2 миллиона слов и знаков</translation>
    </message>
    <message>
        <source>macros nest deeper than the limit of %1</source>
        <translation>вложенность макросов превышает предел %1</translation>
    </message>
    <message>
        <source>too much of the text is unfinished code</source>
        <translation>в тексте слишком много незаконченного кода</translation>
    </message>
    <message>
        <source>This has a GL call, but can&apos;t be read as a statement.</source>
        <translation>Здесь есть вызов GL, но прочитать это как оператор нельзя.</translation>
    </message>
    <message>
        <source>the code nests deeper than the limit of %1</source>
        <translation>вложенность кода превышает предел %1</translation>
    </message>
    <message>
        <source>Nothing in the set-up or the frame calls %1.</source>
        <translation>Ни инициализация, ни кадр не вызывают %1.</translation>
    </message>
    <message>
        <source>this function</source>
        <translation>эту функцию</translation>
    </message>
    <message>
        <source>The paste draws nothing, so one pass draws sample objects with the state that it leaves.</source>
        <translation>Текст ничего не рисует, поэтому один проход рисует объекты-образцы с оставленным им состоянием.</translation>
    </message>
    <message>
        <source>no OpenGL call could be read. %1</source>
        <translation>не удалось прочитать ни одного вызова OpenGL. %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
    <message>
        <source>a quad over the screen</source>
        <translation>прямоугольник во весь экран</translation>
    </message>
    <message>
        <source>a flat square</source>
        <translation>плоский квадрат</translation>
    </message>
    <message>
        <source>a %1</source>
        <translation>фигура %1</translation>
    </message>
    <message>
        <source>sample objects</source>
        <translation>объекты-образцы</translation>
    </message>
    <message>
        <source>What this draws is not read from the paste, so the graph has %1 for it.</source>
        <translation>Что здесь рисуется, из текста не читается, поэтому в графе замена: %1.</translation>
    </message>
    <message>
        <source>The camera is not in this paste, so a usual one stands in.</source>
        <translation>В этом тексте нет камеры, поэтому взята обычная.</translation>
    </message>
    <message>
        <source>the listing goes over the limit of 2 million words and signs</source>
        <translation>листинг превышает предел в 2 миллиона слов и знаков</translation>
    </message>
    <message>
        <source>verifying needs %1, and there is no %2 on PATH</source>
        <translation>для проверки нужно: %1, а в PATH нет %2</translation>
    </message>
    <message>
        <source> or </source>
        <translation> или </translation>
    </message>
    <message>
        <source>%1 was stopped before it finished</source>
        <translation>%1 остановлен до завершения</translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation>%1 завершился с ошибкой:
%2</translation>
    </message>
    <message>
        <source>a C++ compiler</source>
        <translation>компилятор C++</translation>
    </message>
    <message>
        <source>a display, or Xvfb</source>
        <translation>дисплей или Xvfb</translation>
    </message>
    <message>
        <source>the page failed: %1</source>
        <translation>ошибка на странице: %1</translation>
    </message>
    <message>
        <source>%1 matches at time %2: stencil equal on %3 of the pixels, colour within %4/255 on %5; %6 must have both</source>
        <translation>%1 совпадает в момент %2: трафарет равен в %3 пикселей, цвет в пределах %4/255 в %5; нужно и то и другое в %6</translation>
    </message>
    <message>
        <source>%1 differs at time %2: stencil equal on %3 of the pixels, colour within %4/255 on %5; %6 must have both</source>
        <translation>%1 отличается в момент %2: трафарет равен в %3 пикселей, цвет в пределах %4/255 в %5; нужно и то и другое в %6</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Сборка…</translation>
    </message>
    <message>
        <source>Running at time %1…</source>
        <translation>Запуск в момент %1…</translation>
    </message>
    <message>
        <source>Can&apos;t set the camera so: %1.</source>
        <translation>Камеру нельзя так поставить: %1.</translation>
    </message>
    <message>
        <source>line %1: expected %2 numbers</source>
        <translation>строка %1: ожидалось чисел: %2</translation>
    </message>
    <message>
        <source>a triangle names vertex %1, and there are %2, counted from 0</source>
        <translation>треугольник ссылается на вершину %1, а их %2, считая с 0</translation>
    </message>
    <message>
        <source>%1: can&apos;t read the image: %2</source>
        <translation>%1: не удаётся прочитать изображение: %2</translation>
    </message>
    <message>
        <source>%1: larger than the limit of 8,192 pixels a side</source>
        <translation>%1: больше предела в 8192 пикселя по стороне</translation>
    </message>
    <message>
        <source>Nothing in this paste writes the stencil.</source>
        <translation>В этом тексте ничто не пишет в трафарет.</translation>
    </message>
    <message>
        <source>The set-up marks the stencil once. The graph does it before each frame.</source>
        <translation>Инициализация помечает трафарет один раз. Граф делает это перед каждым кадром.</translation>
    </message>
    <message>
        <source>The paste draws nothing, so one pass draws sample objects just before the stencil test is switched off.</source>
        <translation>Текст ничего не рисует, поэтому один проход рисует объекты-образцы прямо перед выключением теста трафарета.</translation>
    </message>
    <message>
        <source>So the mark confines nothing.</source>
        <translation>Поэтому метка ничего не ограничивает.</translation>
    </message>
    <message>
        <source>Give a later pass a Stencil Func that compares, such as EQUAL.</source>
        <translation>Дайте одному из следующих проходов функцию трафарета со сравнением, например EQUAL.</translation>
    </message>
    <message>
        <source>%1 only marks the stencil, and no pass tests it.</source>
        <translation>%1 только размечает трафарет, но ни один проход его не проверяет.</translation>
    </message>
    <message>
        <source>a size is 0</source>
        <translation>размер равен 0</translation>
    </message>
    <message>
        <source>Line and Point Size</source>
        <translation>Размер линий и точек</translation>
    </message>
    <message>
        <source>In pixels (glLineWidth).</source>
        <translation>В пикселях (glLineWidth).</translation>
    </message>
    <message>
        <source>In pixels (glPointSize).</source>
        <translation>В пикселях (glPointSize).</translation>
    </message>
    <message>
        <source>lines %1, points %2</source>
        <translation>линии %1, точки %2</translation>
    </message>
    <message>
        <source>can&apos;t write to standard output: %1</source>
        <translation>не удаётся записать в стандартный вывод: %1</translation>
    </message>
    <message>
        <source>A framebuffer in the window&apos;s place: ID, ID.color1 or ID.depth.</source>
        <translation>Кадровый буфер вместо окна: ID, ID.color1 или ID.depth.</translation>
    </message>
    <message>
        <source>--framebuffer: no step of the graph uses a framebuffer</source>
        <translation>--framebuffer: ни один шаг графа не использует кадровый буфер</translation>
    </message>
    <message>
        <source>--framebuffer: no step uses &quot;%1&quot;; known are %2</source>
        <translation>--framebuffer: ни один шаг не использует «%1»; известны %2</translation>
    </message>
    <message>
        <source>Draw a sequence, and explain its last frame.</source>
        <translation>Нарисовать последовательность и объяснить её последний кадр.</translation>
    </message>
    <message>
        <source>That is a whole shader, so the Shader node is now a Program. Undo brings it back.</source>
        <translation>Это целый шейдер, поэтому узел «Шейдер» стал «Программой». Отмена вернёт его.</translation>
    </message>
    <message>
        <source>Paste GLSL</source>
        <translation>Вставить GLSL</translation>
    </message>
    <message>
        <source>%1 holds several stages, so they are copied and not linked.</source>
        <translation>В файле %1 несколько стадий, поэтому они скопированы, а не связаны с ним.</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>значение</translation>
    </message>
    <message>
        <source>as in the GLSL</source>
        <translation>как в GLSL</translation>
    </message>
    <message>
        <source>the mesh&apos;s texture</source>
        <translation>текстура сетки</translation>
    </message>
    <message>
        <source>a port to wire</source>
        <translation>порт для подключения</translation>
    </message>
    <message>
        <source>&quot;%1&quot; links a file, which isn&apos;t handed in. Paste its text into the node.</source>
        <translation>«%1» ссылается на файл, который не сдаётся. Вставьте его текст в узел.</translation>
    </message>
    <message>
        <source>expected %1 lines</source>
        <translation>ожидалось строк: %1</translation>
    </message>
    <message>
        <source>Such as: %1</source>
        <translation>Например: %1</translation>
    </message>
    <message>
        <source>line %1: expected a name, = and %2</source>
        <translation>строка %1: ожидались имя, = и %2</translation>
    </message>
    <message>
        <source>depth is then %1</source>
        <translation>глубина становится %1</translation>
    </message>
    <message>
        <source>(the stored value is left from the last frame)</source>
        <translation>(хранимое значение осталось от прошлого кадра)</translation>
    </message>
    <message>
        <source>it has %1 to read, but no read could be followed</source>
        <translation>ему доступен %1, но проследить чтение не удалось</translation>
    </message>
    <message>
        <source>it reads outside %1</source>
        <translation>читает за пределами %1</translation>
    </message>
    <message>
        <source>it reads %1 at %2</source>
        <translation>читает %1 в точке %2</translation>
    </message>
    <message>
        <source>it reads %1 %2 times, the middle one at %3</source>
        <translation>читает %1, чтений: %2, среднее в точке %3</translation>
    </message>
    <message>
        <source>there is no depth buffer to clear</source>
        <translation>нет буфера глубины, очищать нечего</translation>
    </message>
    <message>
        <source>it covers %1 of %2 samples</source>
        <translation>покрывает выборок: %1 из %2</translation>
    </message>
    <message>
        <source>the stencil test, %1 %2, passes for %3</source>
        <translation>тест трафарета %1 %2 проходят: %3</translation>
    </message>
    <message>
        <source>the depth test, %1, passes for %2</source>
        <translation>тест глубины %1 проходят: %2</translation>
    </message>
    <message>
        <source>in the sample that GL resolves to</source>
        <translation>в выборке, которую GL оставляет при сведении</translation>
    </message>
    <message>
        <source>there is no depth buffer, so the depth test passes</source>
        <translation>буфера глубины нет, поэтому тест глубины пройден</translation>
    </message>
    <message>
        <source>its alpha is %1, which doesn&apos;t keep it from marking</source>
        <translation>его альфа равна %1, но это не мешает ему ставить метку</translation>
    </message>
    <message>
        <source>there is no colour buffer</source>
        <translation>буфера цвета нет</translation>
    </message>
    <message>
        <source>its colour goes to %1</source>
        <translation>его цвет идёт в %1</translation>
    </message>
    <message>
        <source>to be stored as sRGB</source>
        <translation>для записи в sRGB</translation>
    </message>
    <message>
        <source>No step replaces this pixel&apos;s colour, so the last frame&apos;s shows.</source>
        <translation>Ни один шаг не заменяет цвет этого пикселя, поэтому виден цвет прошлого кадра.</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>окно</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>скопирован</translation>
    </message>
    <message>
        <source>This driver can&apos;t read each sample&apos;s stencil, so one sample stands for all.</source>
        <translation>Этот драйвер не может прочесть трафарет каждой выборки, поэтому одна выборка показана за все.</translation>
    </message>
    <message>
        <source>The samples&apos; stencil values: %1.</source>
        <translation>Значения трафарета в выборках: %1.</translation>
    </message>
    <message>
        <source>a Draw Into can&apos;t be carried from round to round. Use a Ping-Pong</source>
        <translation>«Рисовать в» нельзя переносить из круга в круг. Используйте «Пинг-понг»</translation>
    </message>
    <message>
        <source>subgraphs nest deeper than the limit of 100</source>
        <translation>вложенность подграфов превышает предел 100</translation>
    </message>
    <message>
        <source>lines and points can&apos;t cast a shadow</source>
        <translation>линии и точки не могут отбрасывать тень</translation>
    </message>
    <message>
        <source>Use DEPTH24_STENCIL8</source>
        <translation>Использовать DEPTH24_STENCIL8</translation>
    </message>
    <message>
        <source>%1 is scissored, so outside its box the last frame&apos;s %2 stays.</source>
        <translation>%1 ограничен ножницами, поэтому вне прямоугольника от прошлого кадра остаётся %2.</translation>
    </message>
    <message>
        <source>Switch the scissor off</source>
        <translation>Выключить ножницы</translation>
    </message>
    <message>
        <source>Clear the colour</source>
        <translation>Очищать цвет</translation>
    </message>
    <message>
        <source>Clear the depth</source>
        <translation>Очищать глубину</translation>
    </message>
    <message>
        <source>%1 draws over the last frame&apos;s %2, which nothing clears.</source>
        <translation>%1 рисует поверх того, что осталось от прошлого кадра и ничем не очищается: %2.</translation>
    </message>
    <message>
        <source>%1 uses the stencil, but %2 has no stencil attachment.</source>
        <translation>%1 использует трафарет, но у %2 нет вложения трафарета.</translation>
    </message>
    <message>
        <source>The window&apos;s stencil doesn&apos;t count here: give the framebuffer a DEPTH24_STENCIL8 attachment.</source>
        <translation>Трафарет окна здесь не действует: добавьте кадровому буферу вложение DEPTH24_STENCIL8.</translation>
    </message>
    <message>
        <source>The camera is inside the volume that %1 counts on passing the depth test.</source>
        <translation>Камера находится внутри объёма, который %1 считает при прохождении теста глубины.</translation>
    </message>
    <message>
        <source>%1 counts to %2 or more, and its write mask holds only 0 to %3.</source>
        <translation>%1 считает до %2 и больше, а его маска записи вмещает только от 0 до %3.</translation>
    </message>
    <message>
        <source>%1 starts counting where part of the count of %2 is still in the stencil.</source>
        <translation>%1 начинает счёт там, где в трафарете ещё осталась часть счёта %2.</translation>
    </message>
    <message>
        <source>%1 increments more than once where its triangles overlap, and %2 passes only for %3.</source>
        <translation>%1 увеличивает значение несколько раз там, где его треугольники перекрываются, а %2 проходит только при %3.</translation>
    </message>
    <message>
        <source>Count each pixel once</source>
        <translation>Считать каждый пиксель один раз</translation>
    </message>
    <message>
        <source>So the graph may have mistakes that aren&apos;t listed.</source>
        <translation>Поэтому в графе могут быть ошибки, которых нет в списке.</translation>
    </message>
    <message>
        <source>Run frisket check on the saved file.</source>
        <translation>Запустите frisket check для сохранённого файла.</translation>
    </message>
    <message>
        <source>Its last good version, or a placeholder, stands in for it.</source>
        <translation>Вместо него показана последняя исправная версия или заглушка.</translation>
    </message>
    <message>
        <source>After a swap a window&apos;s buffers are undefined. They often hold what earlier frames left, which shows as soon as anything moves.</source>
        <translation>После смены буферов содержимое буферов окна не определено. Часто там остаются прошлые кадры, и это видно при любом движении.</translation>
    </message>
    <message>
        <source>So the pass draws nothing.</source>
        <translation>Поэтому проход ничего не рисует.</translation>
    </message>
    <message>
        <source>The editor bounds loops so that it can&apos;t hang. Exported code and frisket render don&apos;t, so they may hang or draw something else.</source>
        <translation>Редактор ограничивает циклы, чтобы не зависнуть. Экспортированный код и frisket render этого не делают, поэтому могут зависнуть или нарисовать другое.</translation>
    </message>
    <message>
        <source>Make sure that this loop, and any loop round it, can end.</source>
        <translation>Убедитесь, что этот цикл и все внешние циклы могут завершиться.</translation>
    </message>
    <message>
        <source>GL refuses every clear, draw and blit that uses it.</source>
        <translation>GL отклоняет любую очистку, отрисовку и копирование с ним.</translation>
    </message>
    <message>
        <source>Give it an attachment, and all of its attachments one number of samples.</source>
        <translation>Дайте ему вложение, а всем вложениям одно число выборок.</translation>
    </message>
    <message>
        <source>GL leaves the result undefined, and WebGL refuses the draw.</source>
        <translation>В GL результат не определён, а WebGL отклоняет отрисовку.</translation>
    </message>
    <message>
        <source>Read a copy, or let two framebuffers take turns.</source>
        <translation>Читайте копию или чередуйте два кадровых буфера.</translation>
    </message>
    <message>
        <source>So it finds zeros in the first frame, and later whatever the frame before left.</source>
        <translation>Поэтому в первом кадре там нули, а потом то, что оставил предыдущий кадр.</translation>
    </message>
    <message>
        <source>Unless that is meant, draw into it first.</source>
        <translation>Если это не задумано, сначала нарисуйте в него.</translation>
    </message>
    <message>
        <source>So it never reaches the window.</source>
        <translation>Поэтому он не попадает в окно.</translation>
    </message>
    <message>
        <source>Read it with a Sampler, or copy it with a Blit.</source>
        <translation>Прочтите его узлом «Сэмплер» или скопируйте узлом «Копирование».</translation>
    </message>
    <message>
        <source>Frisket copies nothing.</source>
        <translation>Frisket ничего не копирует.</translation>
    </message>
    <message>
        <source>Change the blit or a framebuffer, or copy with a pass that samples the texture.</source>
        <translation>Измените копирование или кадровый буфер либо копируйте проходом, который читает текстуру.</translation>
    </message>
    <message>
        <source>GL leaves that buffer out, with no error.</source>
        <translation>GL пропускает этот буфер без ошибки.</translation>
    </message>
    <message>
        <source>Give both sides that buffer.</source>
        <translation>Добавьте этот буфер обеим сторонам.</translation>
    </message>
    <message>
        <source>GL makes such a number 0, and a sampler with no texture gives black.</source>
        <translation>В GL такое число равно 0, а сэмплер без текстуры даёт чёрный цвет.</translation>
    </message>
    <message>
        <source>Set them in the Inspector, or with a Uniforms or a Sampler node.</source>
        <translation>Задайте их в свойствах или узлом «Uniform-переменные» либо «Сэмплер».</translation>
    </message>
    <message>
        <source>Each vertex gets (0, 0, 0, 1) for them.</source>
        <translation>Каждая вершина получает в них (0, 0, 0, 1).</translation>
    </message>
    <message>
        <source>Meshes have a position, a normal, a uv and a colour: choose one in the Inspector.</source>
        <translation>У сеток есть позиция, нормаль, uv и цвет: выберите одно в свойствах.</translation>
    </message>
    <message>
        <source>Some drivers refuse to link that, and others leave the value undefined.</source>
        <translation>Одни драйверы отказываются это компоновать, другие оставляют значение неопределённым.</translation>
    </message>
    <message>
        <source>Give the node its vertex stage. The built-in one gives vPosition, vNormal, vUv and vColor.</source>
        <translation>Дайте узлу свою вершинную стадию. Встроенная выдаёт vPosition, vNormal, vUv и vColor.</translation>
    </message>
    <message>
        <source>GL would refuse the call. Frisket sets the numbers that fit.</source>
        <translation>GL отклонил бы этот вызов. Frisket задаёт те числа, которые помещаются.</translation>
    </message>
    <message>
        <source>Give it a value of its own type.</source>
        <translation>Задайте значение её типа.</translation>
    </message>
    <message>
        <source>What it reads is black or undefined.</source>
        <translation>Он читает чёрный цвет или неопределённое значение.</translation>
    </message>
    <message>
        <source>Change the uniform&apos;s type or the Sampler node.</source>
        <translation>Измените тип uniform-переменной или узел «Сэмплер».</translation>
    </message>
    <message>
        <source>GL ignores a value for a name that the program lacks.</source>
        <translation>GL игнорирует значение для имени, которого нет в программе.</translation>
    </message>
    <message>
        <source>Check its spelling, or remove it.</source>
        <translation>Проверьте написание или удалите его.</translation>
    </message>
    <message>
        <source>Core GL leaves this to shaders, and the pass&apos;s program doesn&apos;t do it.</source>
        <translation>В core-профиле GL это дело шейдеров, а программа прохода этого не делает.</translation>
    </message>
    <message>
        <source>GL leaves the others undefined where it draws, and WebGL refuses the draw.</source>
        <translation>В GL остальные там, где он рисует, не определены, а WebGL отклоняет отрисовку.</translation>
    </message>
    <message>
        <source>Give the fragment stage an output for each, or draw into a framebuffer with fewer.</source>
        <translation>Дайте фрагментной стадии выход для каждого или рисуйте в кадровый буфер, где их меньше.</translation>
    </message>
    <message>
        <source>Click a pixel where it should be to see each fragment&apos;s fate.</source>
        <translation>Щёлкните пиксель там, где он должен быть, чтобы увидеть судьбу каждого фрагмента.</translation>
    </message>
    <message>
        <source>So that test can&apos;t tell this shape from the rest.</source>
        <translation>Поэтому тот тест не отличает эту фигуру от остального.</translation>
    </message>
    <message>
        <source>Write a value that differs from the stored one, with the op for the outcome that happens.</source>
        <translation>Записывайте значение, отличное от хранимого, операцией для того исхода, который происходит.</translation>
    </message>
    <message>
        <source>So it confines nothing.</source>
        <translation>Поэтому он ничего не ограничивает.</translation>
    </message>
    <message>
        <source>Compare with the value that was marked, and clear to another.</source>
        <translation>Сравнивайте со значением метки, а очищайте другим.</translation>
    </message>
    <message>
        <source>Draw it later, or keep later passes off it with depth or the stencil.</source>
        <translation>Рисуйте его позже или защитите от следующих проходов глубиной либо трафаретом.</translation>
    </message>
    <message>
        <source>So the picture depends on earlier frames, and after a swap a window&apos;s buffers are undefined.</source>
        <translation>Поэтому картинка зависит от прошлых кадров, а после смены буферов содержимое буферов окна не определено.</translation>
    </message>
    <message>
        <source>Clear all of it at the start of each frame.</source>
        <translation>Очищайте его целиком в начале каждого кадра.</translation>
    </message>
    <message>
        <source>GL ANDs ref with the read mask when it compares, and with the write mask when it writes.</source>
        <translation>GL применяет к ref маску чтения при сравнении и маску записи при записи.</translation>
    </message>
    <message>
        <source>Use a ref whose bits are in the mask.</source>
        <translation>Возьмите ref, биты которого входят в маску.</translation>
    </message>
    <message>
        <source>A flat shape that winds the other way has only back faces.</source>
        <translation>У плоской фигуры с обратным обходом есть только обратные грани.</translation>
    </message>
    <message>
        <source>Set the state for FRONT_AND_BACK, or cull that face.</source>
        <translation>Задайте состояние для FRONT_AND_BACK или отбраковывайте эту грань.</translation>
    </message>
    <message>
        <source>Two surfaces in one plane get depths that differ by rounding.</source>
        <translation>Глубины двух поверхностей в одной плоскости различаются из-за округления.</translation>
    </message>
    <message>
        <source>Pull the marker forward with a polygon offset.</source>
        <translation>Сдвиньте метку вперёд смещением полигонов.</translation>
    </message>
    <message>
        <source>What stands behind the exit is drawn in the opening.</source>
        <translation>То, что стоит за выходом, рисуется в проёме.</translation>
    </message>
    <message>
        <source>Clip at the exit&apos;s plane.</source>
        <translation>Отсекайте по плоскости выхода.</translation>
    </message>
    <message>
        <source>The face through which a ray enters is behind the camera, so every count is off by one.</source>
        <translation>Грань, через которую входит луч, находится за камерой, поэтому каждый счёт ошибается на единицу.</translation>
    </message>
    <message>
        <source>Count on failing the depth test instead (z-fail), with a capped volume.</source>
        <translation>Считайте при провале теста глубины (z-fail), с закрытым объёмом.</translation>
    </message>
    <message>
        <source>A count that wraps round to 0 reads as outside.</source>
        <translation>Счёт, переполнившийся до 0, означает «снаружи».</translation>
    </message>
    <message>
        <source>Give the count more bits, or draw fewer layers at once.</source>
        <translation>Дайте счёту больше битов или рисуйте меньше слоёв за раз.</translation>
    </message>
    <message>
        <source>The two counts add up, so the next test passes in the wrong places.</source>
        <translation>Два счёта складываются, поэтому следующий тест проходит не там, где нужно.</translation>
    </message>
    <message>
        <source>Clear the stencil between them, or let the cover pass zero every bit of the count.</source>
        <translation>Очищайте трафарет между ними, или пусть покрывающий проход обнуляет все биты счёта.</translation>
    </message>
    <message>
        <source>So the overlap is left as a hole.</source>
        <translation>Поэтому на месте перекрытия остаётся дыра.</translation>
    </message>
    <message>
        <source>Increment only where the stencil still has its earlier value, or mark with REPLACE.</source>
        <translation>Увеличивайте только там, где в трафарете прежнее значение, или ставьте метку через REPLACE.</translation>
    </message>
    <message>
        <source>The stencil rejects the nearer one before the depth test sees it.</source>
        <translation>Трафарет отклоняет ближний фрагмент раньше теста глубины.</translation>
    </message>
    <message>
        <source>Draw the same geometry into depth alone first, and then test with LEQUAL.</source>
        <translation>Сначала нарисуйте ту же геометрию только в глубину, а затем проверяйте с LEQUAL.</translation>
    </message>
    <message>
        <source>Run it after %1</source>
        <translation>Выполнять после %1</translation>
    </message>
    <message>
        <source>Read a copy</source>
        <translation>Читать копию</translation>
    </message>
    <message>
        <source>Copy it to the window</source>
        <translation>Скопировать в окно</translation>
    </message>
    <message>
        <source>Add a colour attachment</source>
        <translation>Добавить вложение цвета</translation>
    </message>
    <message>
        <source>Give it as many samples</source>
        <translation>Задать столько же выборок</translation>
    </message>
    <message>
        <source>%1 is incomplete: %2.</source>
        <translation>%1 неполон: %2.</translation>
    </message>
    <message>
        <source>%1 reads %2, and no step draws into that.</source>
        <translation>%1 читает %2, а туда не рисует ни один шаг.</translation>
    </message>
    <message>
        <source>%1 reads %2 before %3 draws into it.</source>
        <translation>%1 читает %2 раньше, чем туда рисует %3.</translation>
    </message>
    <message>
        <source>%1 is drawn into, and nothing reads it.</source>
        <translation>В %1 рисуют, но его ничто не читает.</translation>
    </message>
    <message>
        <source>%1 reads %2, which is attached to the framebuffer that it draws into.</source>
        <translation>%1 читает %2, а это вложение кадрового буфера, в который он рисует.</translation>
    </message>
    <message>
        <source>Use the filter NEAREST</source>
        <translation>Использовать фильтр NEAREST</translation>
    </message>
    <message>
        <source>%1 can&apos;t run: %2.</source>
        <translation>%1 не может выполниться: %2.</translation>
    </message>
    <message>
        <source>%1 copies %2, which %3 lacks.</source>
        <translation>%1 копирует %2, которого нет здесь: %3.</translation>
    </message>
    <message>
        <source>In %1 the ref %2 has no bit inside the mask %3, so it acts as 0.</source>
        <translation>В %1 у ref %2 нет ни одного бита в маске %3, поэтому он действует как 0.</translation>
    </message>
    <message>
        <source>In %1 the stencil state of %2 faces is left at its defaults, and they show.</source>
        <translation>В %1 состояние трафарета для граней %2 оставлено по умолчанию, и они видны.</translation>
    </message>
    <message>
        <source>In %1 the func of %2 faces is NEVER, and they would show.</source>
        <translation>В %1 функция для граней %2 равна NEVER, а они были бы видны.</translation>
    </message>
    <message>
        <source>Treat both faces alike</source>
        <translation>Одинаково для обеих граней</translation>
    </message>
    <message>
        <source>%1 lies in a surface that %2 drew, and loses the depth test in places.</source>
        <translation>%1 лежит на поверхности, которую нарисовал %2, и местами не проходит тест глубины.</translation>
    </message>
    <message>
        <source>Add a polygon offset</source>
        <translation>Добавить смещение полигонов</translation>
    </message>
    <message>
        <source>%1 shows geometry between the moved camera and the portal&apos;s exit.</source>
        <translation>%1 показывает геометрию между перенесённой камерой и выходом портала.</translation>
    </message>
    <message>
        <source>Clip at the exit</source>
        <translation>Отсекать по выходу</translation>
    </message>
    <message>
        <source>%1 draws each pixel once, and in places the first fragment is not the nearest.</source>
        <translation>%1 рисует каждый пиксель один раз, и местами первый фрагмент не самый близкий.</translation>
    </message>
    <message>
        <source>The clip plane of %1 keeps the wrong half: that in front of the mirror.</source>
        <translation>Плоскость отсечения %1 оставляет не ту половину: ту, что перед зеркалом.</translation>
    </message>
    <message>
        <source>Test depth with LEQUAL</source>
        <translation>Проверять глубину с LEQUAL</translation>
    </message>
    <message>
        <source>Don&apos;t write depth in %1</source>
        <translation>Не записывать глубину в %1</translation>
    </message>
    <message>
        <source>Every fragment of %1 is clipped.</source>
        <translation>Все фрагменты %1 отсечены.</translation>
    </message>
    <message>
        <source>%1 leaves nothing: it is culled.</source>
        <translation>%1 ничего не оставляет: он отбракован.</translation>
    </message>
    <message>
        <source>%1 leaves nothing: it is outside the scissor box.</source>
        <translation>%1 ничего не оставляет: он вне прямоугольника ножниц.</translation>
    </message>
    <message>
        <source>%1 leaves nothing: its fragments are discarded.</source>
        <translation>%1 ничего не оставляет: его фрагменты отброшены.</translation>
    </message>
    <message>
        <source>%1 leaves nothing: its fragments fail the stencil test.</source>
        <translation>%1 ничего не оставляет: его фрагменты не проходят тест трафарета.</translation>
    </message>
    <message>
        <source>%1 leaves nothing: its fragments fail the depth test.</source>
        <translation>%1 ничего не оставляет: его фрагменты не проходят тест глубины.</translation>
    </message>
    <message>
        <source>For one, %1.</source>
        <translation>Например, %1.</translation>
    </message>
    <message>
        <source>%1 wrote the stored value.</source>
        <translation>Хранимое значение записал %1.</translation>
    </message>
    <message>
        <source>%1 changes no stencil value, and %2 then tests the stencil.</source>
        <translation>%1 не меняет ни одного значения трафарета, а затем %2 проверяет трафарет.</translation>
    </message>
    <message>
        <source>%1 is its op for failing the stencil test, and ALWAYS never fails.</source>
        <translation>%1 — его операция при провале теста трафарета, а ALWAYS не проваливается.</translation>
    </message>
    <message>
        <source>%1 is its op for failing the depth test, which is off.</source>
        <translation>%1 — его операция при провале теста глубины, а тот выключен.</translation>
    </message>
    <message>
        <source>Make %1 the pass op</source>
        <translation>Сделать %1 операцией при успехе</translation>
    </message>
    <message>
        <source>It writes %1, which is there already.</source>
        <translation>Он записывает %1, а это значение там уже есть.</translation>
    </message>
    <message>
        <source>At %1 the stencil holds only %2, and its test, %3 %4, passes for that.</source>
        <translation>В %1 трафарет содержит только %2, и его тест %3 %4 при этом проходит.</translation>
    </message>
    <message>
        <source>Nothing of %1 is left in the end: %2 draws over the last of it.</source>
        <translation>В итоге от %1 ничего не остаётся: последнее закрашивает %2.</translation>
    </message>
    <message>
        <source>It writes no depth, so nothing keeps later passes off it.</source>
        <translation>Он не записывает глубину, поэтому ничто не защищает его от следующих проходов.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a kind of sampler that no 2D texture can feed.</source>
        <translation>«%1» — сэмплер такого вида, которому не подходит двумерная текстура.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given a multisampled texture, which takes a sampler2DMS, or a Blit to resolve it first.</source>
        <translation>«%1» получает текстуру с мультисэмплингом: нужен sampler2DMS или «Копирование», чтобы сначала свести выборки.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a sampler2DMS, and its texture is not multisampled.</source>
        <translation>«%1» — это sampler2DMS, а его текстура без мультисэмплинга.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a sampler2DShadow, which takes a depth texture and a comparison.</source>
        <translation>«%1» — это sampler2DShadow, ему нужны текстура глубины и сравнение.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given a comparison, which takes a sampler2DShadow.</source>
        <translation>Для «%1» задано сравнение, а для него нужен sampler2DShadow.</translation>
    </message>
    <message>
        <source>In %1, nothing feeds these uniforms: %2.</source>
        <translation>В %1 ничем не заданы эти uniform-переменные: %2.</translation>
    </message>
    <message>
        <source>Add a Uniforms node</source>
        <translation>Добавить узел «Uniform-переменные»</translation>
    </message>
    <message>
        <source>Nothing feeds these attributes: %1.</source>
        <translation>Ничем не заданы эти атрибуты: %1.</translation>
    </message>
    <message>
        <source>The fragment stage reads %1, which the stage before it doesn&apos;t declare.</source>
        <translation>Фрагментная стадия читает %1, а предыдущая стадия этого не объявляет.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a sampler, and is given a number.</source>
        <translation>«%1» — сэмплер, а ему задано число.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2 numbers, and is given %3.</source>
        <translation>Для «%1» нужно чисел: %2, а задано: %3.</translation>
    </message>
    <message>
        <source>No shader that &quot;%1&quot; reaches declares %2.</source>
        <translation>Ни один шейдер, до которого доходит «%1», не объявляет %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no effect on %2.</source>
        <translation>«%1» не действует на %2.</translation>
    </message>
    <message>
        <source>Declare uniform float grow and in vec3 aGrow, and add their product to the position.</source>
        <translation>Объявите uniform float grow и in vec3 aGrow и прибавьте их произведение к позиции.</translation>
    </message>
    <message>
        <source>Write gl_ClipDistance from uniform vec4 clipPlanes[6], which are in the world. Frisket adds that only to a vertex stage of desktop GLSL 1.30 or later, with no geometry stage.</source>
        <translation>Записывайте gl_ClipDistance по uniform vec4 clipPlanes[6], заданным в мире. Frisket добавляет это только в вершинную стадию настольного GLSL 1.30 и новее без геометрической стадии.</translation>
    </message>
    <message>
        <source>Use discard in the fragment stage.</source>
        <translation>Используйте discard во фрагментной стадии.</translation>
    </message>
    <message>
        <source>%1 writes %2 of the %3 colour attachments of %4.</source>
        <translation>%1 записывает %2 из %3 вложений цвета у %4.</translation>
    </message>
    <message>
        <source>%1, line %2: this loop was stopped, as the shader&apos;s loops had run %3 rounds.</source>
        <translation>%1, строка %2: этот цикл остановлен, так как число повторов в циклах шейдера достигло %3.</translation>
    </message>
    <message>
        <source>GL puts ref on the left: %1 means ref %2 stored.</source>
        <translation>GL ставит ref слева: %1 означает ref %2 хранимое.</translation>
    </message>
    <message>
        <source>the framebuffer is incomplete: %1</source>
        <translation>буфер кадра неполон: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; draws into the framebuffer that this texture is attached to, which GL leaves undefined</source>
        <translation>«%1» рисует в буфер кадра, к которому присоединена эта текстура, а результат этого в GL не определён</translation>
    </message>
    <message>
        <source>fixed-function GL has no samplers</source>
        <translation>в GL с фиксированным конвейером нет сэмплеров</translation>
    </message>
    <message>
        <source>fixed-function GL has no uniforms</source>
        <translation>в GL с фиксированным конвейером нет uniform-переменных</translation>
    </message>
    <message>
        <source>OpenGL 2.1 has no instanced drawing</source>
        <translation>в OpenGL 2.1 нет инстансинга</translation>
    </message>
    <message>
        <source>OpenGL 2.1 has no framebuffer objects</source>
        <translation>в OpenGL 2.1 нет объектов буфера кадра</translation>
    </message>
    <message>
        <source>OpenGL 2.1 has no glBlitFramebuffer</source>
        <translation>в OpenGL 2.1 нет glBlitFramebuffer</translation>
    </message>
    <message>
        <source>WebGL takes only GLSL ES 3.00, in which: %1</source>
        <translation>WebGL принимает только GLSL ES 3.00, а в нём: %1</translation>
    </message>
    <message>
        <source>WebGL resolves samples only into the same format, and not from %1 to %2</source>
        <translation>WebGL сводит сэмплы только в тот же формат, а не из %1 в %2</translation>
    </message>
    <message>
        <source>WebGL would convert the colours from %1 to %2, where OpenGL copies them</source>
        <translation>WebGL преобразовал бы цвета из %1 в %2, тогда как OpenGL их копирует</translation>
    </message>
    <message>
        <source>in WebGL it must have the size of the depth that it shares</source>
        <translation>в WebGL он должен быть того же размера, что и общий буфер глубины</translation>
    </message>
    <message>
        <source>WebGL has no CLAMP_TO_BORDER</source>
        <translation>в WebGL нет CLAMP_TO_BORDER</translation>
    </message>
    <message>
        <source>WebGL can&apos;t read a multisampled texture; resolve it with a Blit</source>
        <translation>WebGL не может читать текстуру с мультисэмплингом; сведите её узлом Blit</translation>
    </message>
    <message>
        <source>WebGL reads depth only with the filter NEAREST, or with LINEAR and a comparison</source>
        <translation>WebGL читает глубину только с фильтром NEAREST либо с LINEAR и сравнением</translation>
    </message>
    <message>
        <source>WebGL can&apos;t blit into a multisampled framebuffer</source>
        <translation>WebGL не может выполнить blit в буфер кадра с мультисэмплингом</translation>
    </message>
    <message>
        <source>its shader has no output for %1, which GL leaves undefined and WebGL refuses</source>
        <translation>у его шейдера нет выхода для %1: в GL результат не определён, а WebGL такого не допускает</translation>
    </message>
    <message>
        <source>in WebGL a sampler2DShadow, and no other, reads depth with a comparison</source>
        <translation>в WebGL глубину со сравнением читает sampler2DShadow, и только он</translation>
    </message>
    <message>
        <source>browsers draw no line wider than 1</source>
        <translation>браузеры не рисуют линии шире 1</translation>
    </message>
    <message>
        <source>WebGL has no geometry stage</source>
        <translation>в WebGL нет геометрической стадии</translation>
    </message>
    <message>
        <source>it copies a buffer onto itself, which GL leaves undefined</source>
        <translation>он копирует буфер в него же, а это в GL не определено</translation>
    </message>
    <message>
        <source>depth and stencil can be copied only with the filter NEAREST</source>
        <translation>глубину и трафарет можно копировать только с фильтром NEAREST</translation>
    </message>
    <message>
        <source>depth can&apos;t be copied from %1 to %2</source>
        <translation>глубину нельзя копировать из %1 в %2</translation>
    </message>
    <message>
        <source>%1 samples can&apos;t be copied to %2</source>
        <translation>число выборок различается: %1 и %2</translation>
    </message>
    <message>
        <source>with multisampling, both framebuffers must have one size</source>
        <translation>при мультисэмплинге оба кадровых буфера должны быть одного размера</translation>
    </message>
    <message>
        <source>%1 × %2 is over the limit of 8,192 pixels a side</source>
        <translation>%1 × %2 превышает предел 8192 пикселя по стороне</translation>
    </message>
    <message>
        <source>with it the framebuffers take %1 MiB, which is over the limit of 1,024 MiB</source>
        <translation>с ним кадровые буферы занимают %1 МиБ, а это больше предела 1024 МиБ</translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation>список не длиннее %1</translation>
    </message>
    <message>
        <source>a framebuffer</source>
        <translation>кадровый буфер</translation>
    </message>
    <message>
        <source>a texture</source>
        <translation>текстура</translation>
    </message>
    <message>
        <source>These vertices are not read. They are taken to face so that culling keeps them.</source>
        <translation>Эти вершины не читаются. Считается, что они повёрнуты так, что отбраковка граней их оставляет.</translation>
    </message>
    <message>
        <source>GL may refuse to copy depth between unlike formats. This framebuffer&apos;s is taken to be the window&apos;s, which has a stencil.</source>
        <translation>GL может отказаться копировать глубину между разными форматами. Считается, что у этого кадрового буфера формат окна, с трафаретом.</translation>
    </message>
    <message>
        <source>Nothing that is read here draws into the window, so the graph copies this framebuffer to it.</source>
        <translation>Ничто из прочитанного не рисует в окно, поэтому граф копирует в него этот кадровый буфер.</translation>
    </message>
    <message>
        <source>As far as this paste shows, this texture&apos;s filter needs mipmaps that it lacks, and GL would read black. A filter without them is assumed.</source>
        <translation>Судя по этому тексту, фильтру этой текстуры нужны мип-уровни, которых у неё нет, и GL прочитал бы чёрный. Предполагается фильтр без них.</translation>
    </message>
    <message>
        <source>A graph&apos;s sampler has one filter and one wrap, so it takes the nearest to this texture&apos;s MIN_FILTER and WRAP_S.</source>
        <translation>У сэмплера в графе один фильтр и один режим повтора, поэтому взяты ближайшие к MIN_FILTER и WRAP_S этой текстуры.</translation>
    </message>
    <message>
        <source>The texture for %1 is not drawn in this frame, so a pattern stands in.</source>
        <translation>Текстура для %1 в этом кадре не рисуется, поэтому вместо неё взят узор.</translation>
    </message>
    <message>
        <source>The graph&apos;s own camera, transforms, colour, lights, time or size feed %1.</source>
        <translation>Значения для %1 дают камера, преобразования, цвет, источники света, время или размер самого графа.</translation>
    </message>
    <message>
        <source>The built-in shading draws only a framebuffer&apos;s first colour, so that stands in for this texture.</source>
        <translation>Встроенное затенение рисует только первый цвет кадрового буфера, поэтому он заменяет эту текстуру.</translation>
    </message>
    <message>
        <source>Without its shader, this is taken to show the texture that line %1 binds.</source>
        <translation>Шейдера нет, поэтому считается, что здесь показана текстура, привязанная в строке %1.</translation>
    </message>
    <message>
        <source>This program&apos;s text is not all in this paste, so the built-in shading stands in.</source>
        <translation>Код этой программы есть в тексте не весь, поэтому взято встроенное затенение.</translation>
    </message>
    <message>
        <source>core OpenGL has no %1</source>
        <translation>в OpenGL core нет %1</translation>
    </message>
    <message>
        <source>nothing that is read from this paste feeds %1</source>
        <translation>ничто из прочитанного в этом тексте не даёт значения для %1</translation>
    </message>
    <message>
        <source>This program&apos;s node is muted, and the built-in shading stands in: %1.</source>
        <translation>Узел этой программы отключён, и взято встроенное затенение: %1.</translation>
    </message>
    <message>
        <source>Its %1 has a stencil, but is attached as depth alone.</source>
        <translation>В его %1 есть трафарет, но он присоединён только как глубина.</translation>
    </message>
    <message>
        <source>Only depth is attached here.</source>
        <translation>Здесь присоединена только глубина.</translation>
    </message>
    <message>
        <source>Only colour is attached.</source>
        <translation>Присоединён только цвет.</translation>
    </message>
    <message>
        <source>The test seems to be on only for another framebuffer.</source>
        <translation>Похоже, тест включён только ради другого кадрового буфера.</translation>
    </message>
    <message>
        <source>Line %1 uses the stencil, but this framebuffer has no stencil attachment.</source>
        <translation>Строка %1 использует трафарет, но у этого кадрового буфера нет вложения трафарета.</translation>
    </message>
    <message>
        <source>Attach its depth at GL_DEPTH_STENCIL_ATTACHMENT.</source>
        <translation>Присоедините его глубину к GL_DEPTH_STENCIL_ATTACHMENT.</translation>
    </message>
    <message>
        <source>That comes from what stands in, and not from the paste.</source>
        <translation>Причина в замене, а не в тексте.</translation>
    </message>
    <message>
        <source>A shader or other code that is not read here may use it.</source>
        <translation>Его может использовать шейдер или другой код, который здесь не читается.</translation>
    </message>
    <message>
        <source>Code that is not read here may bind another texture.</source>
        <translation>Код, который здесь не читается, может привязать другую текстуру.</translation>
    </message>
    <message>
        <source>Code that is not read here may draw it.</source>
        <translation>Его может рисовать код, который здесь не читается.</translation>
    </message>
    <message>
        <source>That rests on a size or a format which the paste doesn&apos;t fix.</source>
        <translation>Это зависит от размера или формата, которых текст не задаёт.</translation>
    </message>
    <message>
        <source>a triangle</source>
        <translation>треугольник</translation>
    </message>
    <message>
        <source>A graph always encodes what is drawn into an sRGB attachment. Desktop GL does so only while GL_FRAMEBUFFER_SRGB is enabled.</source>
        <translation>Граф всегда кодирует то, что рисуется во вложение sRGB. Настольный GL делает это, только пока включён GL_FRAMEBUFFER_SRGB.</translation>
    </message>
    <message>
        <source>A graph&apos;s window is never sRGB.</source>
        <translation>Окно графа не бывает sRGB.</translation>
    </message>
    <message>
        <source>A texture is attached here with other ones than on line %1. A graph gives it one framebuffer, so that one is drawn into.</source>
        <translation>Здесь текстура присоединена не с теми, что в строке %1. В графе у неё один кадровый буфер, поэтому рисуется в него.</translation>
    </message>
    <message>
        <source>This attachment&apos;s format is not known, so %1 is assumed.</source>
        <translation>Формат этого вложения неизвестен, поэтому предполагается %1.</translation>
    </message>
    <message>
        <source>A graph has no format %1, so %2 stands in.</source>
        <translation>В графе нет формата %1, поэтому взят %2.</translation>
    </message>
    <message>
        <source>A graph&apos;s attachments have no faces, layers or levels. All are drawn into one image, which no pass is given.</source>
        <translation>У вложений в графе нет граней, слоёв и уровней. Все они рисуются в одно изображение, которое не получает ни один проход.</translation>
    </message>
    <message>
        <source>To save memory, the graph&apos;s framebuffer is only %1 × %2.</source>
        <translation>Ради экономии памяти кадровый буфер графа всего %1 × %2.</translation>
    </message>
    <message>
        <source>the graph goes over the limit of 64 framebuffers</source>
        <translation>граф превышает предел в 64 кадровых буфера</translation>
    </message>
    <message>
        <source>A graph&apos;s framebuffer has at most four draw buffers, with no gap between them, so it has the first of these that are attached.</source>
        <translation>У кадрового буфера в графе не больше четырёх буферов рисования, без пропусков, поэтому взяты первые из присоединённых.</translation>
    </message>
    <message>
        <source>The graph&apos;s framebuffer has 4 samples, which every driver offers.</source>
        <translation>У кадрового буфера графа 4 сэмпла: столько даёт любой драйвер.</translation>
    </message>
    <message>
        <source>A graph can&apos;t draw into a later colour attachment without the first, so those colours are left out.</source>
        <translation>Граф не может рисовать в следующее вложение цвета без первого, поэтому эти цвета пропущены.</translation>
    </message>
    <message>
        <source>A graph&apos;s blit copies the first colour attachment over all of a framebuffer, so this one is left out.</source>
        <translation>Копирование в графе переносит первое вложение цвета на весь кадровый буфер, поэтому это пропущено.</translation>
    </message>
    <message>
        <source>A graph&apos;s blit has no boxes, so all of one framebuffer goes over all of the other.</source>
        <translation>У копирования в графе нет прямоугольников, поэтому весь один кадровый буфер ложится на весь другой.</translation>
    </message>
    <message>
        <source>it names no buffer</source>
        <translation>не назван ни один буфер</translation>
    </message>
    <message>
        <source>A graph clears all of a framebuffer&apos;s colours at once, with the first.</source>
        <translation>Граф очищает все цвета кадрового буфера сразу, вместе с первым.</translation>
    </message>
    <message>
        <source>no framebuffer object is bound</source>
        <translation>не привязан ни один объект кадрового буфера</translation>
    </message>
    <message>
        <source>it names no attachment point</source>
        <translation>не названа ни одна точка присоединения</translation>
    </message>
    <message>
        <source>its filter is neither NEAREST nor LINEAR</source>
        <translation>его фильтр не NEAREST и не LINEAR</translation>
    </message>
    <message>
        <source>a graph has only vertex, geometry and fragment stages</source>
        <translation>в графе есть только вершинная, геометрическая и фрагментная стадии</translation>
    </message>
    <message>
        <source>the frame goes over the limit of 64 programs</source>
        <translation>кадр превышает предел в 64 программы</translation>
    </message>
    <message>
        <source>%1, from line %2, has no depth, but is attached as depth.</source>
        <translation>В %1 из строки %2 нет глубины, но он присоединён как глубина.</translation>
    </message>
    <message>
        <source>%1, from line %2, has no stencil, but is attached as stencil.</source>
        <translation>В %1 из строки %2 нет трафарета, но он присоединён как трафарет.</translation>
    </message>
    <message>
        <source>%1, from line %2, has no colour, but is attached as colour.</source>
        <translation>В %1 из строки %2 нет цвета, но он присоединён как цвет.</translation>
    </message>
    <message>
        <source>Of the attachments from lines %1 and %2, only one is multisampled.</source>
        <translation>Из вложений в строках %1 и %2 мультисэмплинг есть только у одного.</translation>
    </message>
    <message>
        <source>with the paste&apos;s programs and the graph&apos;s stand-ins, the picture is blank</source>
        <translation>с программами из текста и заменами графа изображение пустое</translation>
    </message>
    <message>
        <source>%1 is not set in this paste, so it is taken to be the window.</source>
        <translation>В этом тексте %1 не задаётся, поэтому считается, что это окно.</translation>
    </message>
    <message>
        <source>No framebuffer is bound here by this paste, so the call is left out.</source>
        <translation>В этом тексте здесь не привязан кадровый буфер, поэтому вызов пропущен.</translation>
    </message>
    <message>
        <source>A box of this blit is not in this paste, so it is taken to be the whole framebuffer.</source>
        <translation>В этом тексте нет прямоугольника для этого копирования, поэтому взят весь кадровый буфер.</translation>
    </message>
    <message>
        <source>This framebuffer&apos;s attachments are not in this paste, so colour, depth and stencil of the window&apos;s size are assumed.</source>
        <translation>В этом тексте нет вложений этого кадрового буфера, поэтому предполагаются цвет, глубина и трафарет размером с окно.</translation>
    </message>
    <message>
        <source>This framebuffer may get more attachments than this paste shows, so depth and stencil are assumed.</source>
        <translation>У этого кадрового буфера может быть больше вложений, чем видно в тексте, поэтому предполагаются глубина и трафарет.</translation>
    </message>
    <message>
        <source>The frame doesn&apos;t draw into this framebuffer, so the graph leaves it out.</source>
        <translation>Кадр не рисует в этот кадровый буфер, поэтому в графе его нет.</translation>
    </message>
    <message>
        <source>It has no stencil attachment, so a stencil test in it would always pass.</source>
        <translation>У него нет вложения трафарета, поэтому тест трафарета в нём проходил бы всегда.</translation>
    </message>
    <message>
        <source>The set-up draws this texture once. The graph does it before each frame.</source>
        <translation>Инициализация рисует эту текстуру один раз. Граф делает это перед каждым кадром.</translation>
    </message>
    <message>
        <source>%1 is not in this paste. If it binds a framebuffer, the graph doesn&apos;t follow.</source>
        <translation>В этом тексте нет %1. Если там привязывается кадровый буфер, граф этого не учитывает.</translation>
    </message>
    <message>
        <source>%1 is not in this paste. It is taken to compile this GLSL as it is.</source>
        <translation>В этом тексте нет %1. Считается, что там этот GLSL компилируется как есть.</translation>
    </message>
    <message>
        <source>The value of %1 is not in this paste, so the window&apos;s size stands in.</source>
        <translation>В этом тексте нет значения %1, поэтому взят размер окна.</translation>
    </message>
    <message>
        <source>The value of %1 is not in this paste, so the viewport is taken to cover all that is drawn into.</source>
        <translation>В этом тексте нет значения %1, поэтому считается, что область вывода покрывает всё, во что рисуют.</translation>
    </message>
    <message>
        <source>The size of what this is drawn into is not in this paste, so %1 × %2 is assumed.</source>
        <translation>В этом тексте нет размера того, во что это рисуется, поэтому предполагается %1 × %2.</translation>
    </message>
    <message>
        <source>The viewport&apos;s size is not in this paste, so it is taken to be the framebuffer&apos;s.</source>
        <translation>В этом тексте нет размера области вывода, поэтому взят размер кадрового буфера.</translation>
    </message>
    <message>
        <source>chains read each other&apos;s matrices deeper than the limit of 16</source>
        <translation>цепочки читают матрицы друг друга глубже предела 16</translation>
    </message>
    <message>
        <source>Framebuffers</source>
        <translation>Кадровые буферы</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no attachment %2</source>
        <translation>у «%1» нет вложения %2</translation>
    </message>
    <message>
        <source>its width and height must be above 0</source>
        <translation>его ширина и высота должны быть больше 0</translation>
    </message>
    <message>
        <source>it can&apos;t share the depth of framebuffers that take turns</source>
        <translation>он не может делить глубину с чередующимися кадровыми буферами</translation>
    </message>
    <message>
        <source>it has %1 samples, and the depth that it shares has %2</source>
        <translation>выборок у него %1, а у общей глубины %2</translation>
    </message>
    <message>
        <source>it has no attachment</source>
        <translation>у него нет вложений</translation>
    </message>
    <message>
        <source>Samples to a pixel. With more than 0, a Blit resolves it for a sampler2D to read.</source>
        <translation>Выборок на пиксель. Если больше 0, «Копирование» сводит их для чтения через sampler2D.</translation>
    </message>
    <message>
        <source>Framebuffer</source>
        <translation>Кадровый буфер</translation>
    </message>
    <message>
        <source>Buffers to draw into, whose attachments later passes can read as textures. It starts as the window does, and keeps its contents from frame to frame. With a wire at depthFrom, it shares that one&apos;s depth and stencil.</source>
        <translation>Буферы для рисования, вложения которых следующие проходы могут читать как текстуры. Вначале он такой же, как окно, и хранит содержимое между кадрами. Со связью в depthFrom он делит глубину и трафарет с другим буфером.</translation>
    </message>
    <message>
        <source>The formats of its colour attachments, from none to four.</source>
        <translation>Форматы его вложений цвета, от нуля до четырёх.</translation>
    </message>
    <message>
        <source>The format of its own depth and stencil.</source>
        <translation>Формат его собственных глубины и трафарета.</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>сэмплов: %1</translation>
    </message>
    <message>
        <source>its inputs must come straight from Framebuffer nodes</source>
        <translation>его входы должны идти прямо от узлов «Кадровый буфер»</translation>
    </message>
    <message>
        <source>its two framebuffers must be alike in size and formats</source>
        <translation>два его кадровых буфера должны совпадать по размеру и форматам</translation>
    </message>
    <message>
        <source>Ping-Pong</source>
        <translation>Пинг-понг</translation>
    </message>
    <message>
        <source>Lets two framebuffers take turns in a Repeat. Even rounds read a and write b, and odd rounds the reverse. Its textures are those of the one that is read.</source>
        <translation>Чередует два кадровых буфера в повторе. Чётные круги читают a и пишут в b, нечётные наоборот. Его текстуры принадлежат читаемому буферу.</translation>
    </message>
    <message>
        <source>Wire the Repeat&apos;s index to this. After the Repeat, its count gives the result.</source>
        <translation>Подключите сюда index повтора. После повтора его count даёт результат.</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>круг %1</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Draw Into</source>
        <translation>Рисовать в</translation>
    </message>
    <message>
        <source>Sends clears and passes to a framebuffer, or without one to the window, with a viewport over all of it. The camera keeps the picture&apos;s aspect. An sRGB attachment encodes what is drawn.</source>
        <translation>Направляет очистки и проходы в кадровый буфер, а без него в окно, с областью вывода на весь размер. Камера сохраняет пропорции картинки. Вложение sRGB кодирует нарисованное.</translation>
    </message>
    <message>
        <source>draw into</source>
        <translation>рисовать в</translation>
    </message>
    <message>
        <source>draw into the window</source>
        <translation>рисовать в окно</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation>Область вывода</translation>
    </message>
    <message>
        <source>Squeezes what passes draw into a rectangle. Clears ignore it, and a later Draw Into resets it.</source>
        <translation>Сжимает то, что рисуют проходы, в прямоугольник. Очистки её не учитывают, а следующий узел «Рисовать в» сбрасывает.</translation>
    </message>
    <message>
        <source>What CLAMP_TO_BORDER gives outside.</source>
        <translation>Что даёт CLAMP_TO_BORDER снаружи.</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>Сэмплер</translation>
    </message>
    <message>
        <source>Gives a texture to a shader&apos;s uniform. A framebuffer&apos;s own output stands for its color0.</source>
        <translation>Передаёт текстуру в uniform-переменную шейдера. Собственный выход кадрового буфера означает его color0.</translation>
    </message>
    <message>
        <source>The uniform. Without a name, it replaces the meshes&apos; own texture.</source>
        <translation>Uniform-переменная. Без имени заменяет собственную текстуру сеток.</translation>
    </message>
    <message>
        <source>A framebuffer&apos;s mipmaps are made when they are needed (glGenerateMipmap).</source>
        <translation>Мип-уровни кадрового буфера строятся, когда они нужны (glGenerateMipmap).</translation>
    </message>
    <message>
        <source>What lies beyond 0 and 1.</source>
        <translation>Что лежит за пределами 0 и 1.</translation>
    </message>
    <message>
        <source>For a sampler2DShadow: the comparison, with the shader&apos;s depth on its left.</source>
        <translation>Для sampler2DShadow: сравнение, в котором глубина шейдера стоит слева.</translation>
    </message>
    <message>
        <source>as the meshes&apos; texture</source>
        <translation>как текстура сеток</translation>
    </message>
    <message>
        <source>What the vertices make, in their order (glBegin).</source>
        <translation>Что образуют вершины в их порядке (glBegin).</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Программы</translation>
    </message>
    <message>
        <source>A file to read that stage from instead, relative to the graph. It is read again when it is saved.</source>
        <translation>Файл, из которого читать эту стадию, относительно графа. Перечитывается при сохранении.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Whole GLSL stages, each with its own #version. Attributes and uniforms with the usual names are fed by themselves. It replaces any shader upstream.</source>
        <translation>Целые стадии GLSL, каждая со своей #version. Атрибуты и uniform-переменные с обычными именами задаются сами. Заменяет любой шейдер выше по цепочке.</translation>
    </message>
    <message>
        <source>Without it the built-in stage runs, and gives vPosition and vNormal in the world, vUv and vColor (glShaderSource).</source>
        <translation>Без неё работает встроенная стадия, которая выдаёт vPosition и vNormal в мире, vUv и vColor (glShaderSource).</translation>
    </message>
    <message>
        <source>Optional (glShaderSource).</source>
        <translation>Необязательна (glShaderSource).</translation>
    </message>
    <message>
        <source>Without it each object has its plain colour (glShaderSource).</source>
        <translation>Без неё каждый объект имеет свой ровный цвет (glShaderSource).</translation>
    </message>
    <message>
        <source>What feeds a uniform or an attribute, where its name doesn&apos;t say.</source>
        <translation>Чем задаётся uniform-переменная или атрибут, если это не ясно из имени.</translation>
    </message>
    <message>
        <source>no GLSL yet</source>
        <translation>GLSL пока нет</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniform-переменные</translation>
    </message>
    <message>
        <source>Values for the uniforms of a Program or a Shader. Each of up to four numbers has a port. A later node overrides an earlier one by name.</source>
        <translation>Значения uniform-переменных программы или шейдера. У каждого значения до четырёх чисел есть порт. Более поздний узел перекрывает ранний по имени.</translation>
    </message>
    <message>
        <source>A number or a list for each name. Matrices go column by column, and arrays element by element.</source>
        <translation>Число или список для каждого имени. Матрицы идут по столбцам, массивы по элементам.</translation>
    </message>
    <message>
        <source>values: %1</source>
        <translation>значений: %1</translation>
    </message>
    <message>
        <source>Matrix Uniform</source>
        <translation>Uniform-матрица</translation>
    </message>
    <message>
        <source>Gives a uniform the matrices of the chain at from, such as a light&apos;s for a shadow map. Without that wire they are the camera&apos;s.</source>
        <translation>Передаёт в uniform-переменную матрицы цепочки из from, например матрицы света для карты теней. Без этой связи это матрицы камеры.</translation>
    </message>
    <message>
        <source>The uniform.</source>
        <translation>Uniform-переменная.</translation>
    </message>
    <message>
        <source>Which of them. The model matrix is that chain&apos;s transforms.</source>
        <translation>Какая из них. Матрица модели — это преобразования той цепочки.</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Экземпляры</translation>
    </message>
    <message>
        <source>Draws each mesh several times in one call. The vertex stage tells them apart by gl_InstanceID.</source>
        <translation>Рисует каждую сетку несколько раз за один вызов. Вершинная стадия различает их по gl_InstanceID.</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>Сколько.</translation>
    </message>
    <message>
        <source>Sets how large lines and points are drawn. A driver may round a size, or limit it.</source>
        <translation>Задаёт размер линий и точек. Драйвер может округлить или ограничить размер.</translation>
    </message>
    <message>
        <source>A fragment passes if (ref &amp; mask) func (stored &amp; mask). This node also turns the test on, which in GL takes glEnable(GL_STENCIL_TEST).</source>
        <translation>Фрагмент проходит, если (ref &amp; mask) func (хранимое &amp; mask). Этот узел также включает тест, для чего в GL нужен glEnable(GL_STENCIL_TEST).</translation>
    </message>
    <message>
        <source>Says what each outcome of the tests does to the stored value. This node also turns the test on, which in GL takes glEnable(GL_STENCIL_TEST).</source>
        <translation>Задаёт, что каждый исход тестов делает с хранимым значением. Этот узел также включает тест, для чего в GL нужен glEnable(GL_STENCIL_TEST).</translation>
    </message>
    <message>
        <source>Blit</source>
        <translation>Копирование</translation>
    </message>
    <message>
        <source>Stretches all of one framebuffer over all of another, and resolves its samples. An input without a wire is the window. Of its state, only the scissor counts.</source>
        <translation>Растягивает весь один кадровый буфер на весь другой и сводит его выборки. Вход без связи означает окно. Из состояния учитываются только ножницы.</translation>
    </message>
    <message>
        <source>The buffers to copy. The first colour attachment goes to every one.</source>
        <translation>Какие буферы копировать. Первое вложение цвета идёт во все.</translation>
    </message>
    <message>
        <source>How colour is stretched.</source>
        <translation>Как растягивается цвет.</translation>
    </message>
    <message>
        <source>The picture is made of stand-ins. It shows what the paste&apos;s state does to them, and not what the program draws.</source>
        <translation>Изображение состоит из замен. Оно показывает, как на них действует состояние из текста, а не то, что рисует программа.</translation>
    </message>
    <message>
        <source>The picture is partly made of stand-ins: %1 of its %2 draws.</source>
        <translation>Изображение частично состоит из замен: вызовов отрисовки с заменой — %1 из %2.</translation>
    </message>
    <message>
        <source>That rests on an alpha which may come from a texture, a shader or a value that is not read.</source>
        <translation>Это опирается на альфу, которая может браться из непрочитанных текстуры, шейдера или значения.</translation>
    </message>
    <message>
        <source>A write mask stops this clear, but the browser has wiped the canvas since the last frame.</source>
        <translation>Маска записи мешает этой очистке, но браузер уже очистил холст после прошлого кадра.</translation>
    </message>
    <message>
        <source>four points</source>
        <translation>четыре точки</translation>
    </message>
    <message>
        <source>a square&apos;s edges</source>
        <translation>стороны квадрата</translation>
    </message>
    <message>
        <source>That rests on what is assumed for code that is not in this paste.</source>
        <translation>Это опирается на допущения о коде, которого нет в этом тексте.</translation>
    </message>
    <message>
        <source>That rests on the stand-in for line %1.</source>
        <translation>Это опирается на замену для строки %1.</translation>
    </message>
    <message>
        <source>That rests on what is assumed for line %1.</source>
        <translation>Это опирается на допущение для строки %1.</translation>
    </message>
    <message>
        <source>That rests on line %1 being left out.</source>
        <translation>Это опирается на то, что строка %1 пропущена.</translation>
    </message>
    <message>
        <source>That rests on the test on line %1, which the paste doesn&apos;t decide.</source>
        <translation>Это опирается на условие в строке %1, которое текст не определяет.</translation>
    </message>
    <message>
        <source>Line %1 enables the test, but is not reached here.</source>
        <translation>Строка %1 включает тест, но здесь до неё не доходит.</translation>
    </message>
    <message>
        <source>A graph has no such primitive, so this is left out.</source>
        <translation>В графе нет такого примитива, поэтому это пропущено.</translation>
    </message>
    <message>
        <source>This is a diff. It is read as it is after the change.</source>
        <translation>Это diff. Он читается в том виде, какой получается после изменения.</translation>
    </message>
    <message>
        <source>The graph draws this without its texture or its shader.</source>
        <translation>Граф рисует это без его текстуры или шейдера.</translation>
    </message>
    <message>
        <source>a list of triangles needs the primitive TRIANGLES</source>
        <translation>для списка треугольников нужен примитив TRIANGLES</translation>
    </message>
    <message>
        <source>the shader discards it, or its texel&apos;s alpha is below the model&apos;s cutoff of %1</source>
        <translation>шейдер его отбрасывает, или альфа его текселя ниже порога модели, равного %1</translation>
    </message>
    <message>
        <source>its texel&apos;s alpha is below the model&apos;s cutoff of %1, so it is discarded</source>
        <translation>альфа его текселя ниже порога модели, равного %1, поэтому он отброшен</translation>
    </message>
    <message>
        <source>a face uses a vertex that it doesn&apos;t have</source>
        <translation>грань использует вершину, которой в ней нет</translation>
    </message>
    <message>
        <source>it refers to data beyond the end of a buffer</source>
        <translation>она ссылается на данные за концом буфера</translation>
    </message>
    <message>
        <source>it refers by number to something that it doesn&apos;t have</source>
        <translation>она ссылается по номеру на то, чего в ней нет</translation>
    </message>
    <message>
        <source>it is not glTF 2.0</source>
        <translation>это не glTF 2.0</translation>
    </message>
    <message>
        <source>it is compressed with %1. Export it without that</source>
        <translation>она сжата с помощью %1. Экспортируйте её без этого</translation>
    </message>
    <message>
        <source>its nodes contain each other</source>
        <translation>её узлы содержат друг друга</translation>
    </message>
    <message>
        <source>its Draco data can&apos;t be decoded</source>
        <translation>её данные Draco не удаётся декодировать</translation>
    </message>
    <message>
        <source>Only its shapes, colours and base textures are read, as %1.</source>
        <translation>Читаются только формы, цвета и базовые текстуры, так как %1.</translation>
    </message>
    <message>
        <source>lines and points</source>
        <translation>линии и точки</translation>
    </message>
    <message>
        <source>normal and bump maps</source>
        <translation>карты нормалей и рельефа</translation>
    </message>
    <message>
        <source>maps of shine and metal</source>
        <translation>карты блеска и металличности</translation>
    </message>
    <message>
        <source>occlusion maps</source>
        <translation>карты затенения</translation>
    </message>
    <message>
        <source>emitted light</source>
        <translation>собственное свечение</translation>
    </message>
    <message>
        <source>the vertices&apos; alpha in a cut-out</source>
        <translation>альфа вершин в материале с вырезами</translation>
    </message>
    <message>
        <source>texture coordinates that are not numbers</source>
        <translation>текстурные координаты, не являющиеся числами</translation>
    </message>
    <message>
        <source>faces that use vertices which it lacks</source>
        <translation>грани с отсутствующими вершинами</translation>
    </message>
    <message>
        <source>animation</source>
        <translation>анимация</translation>
    </message>
    <message>
        <source>cameras</source>
        <translation>камеры</translation>
    </message>
    <message>
        <source>its other scenes</source>
        <translation>другие сцены</translation>
    </message>
    <message>
        <source>it has no triangles, only lines or points</source>
        <translation>в ней нет треугольников, только линии или точки</translation>
    </message>
    <message>
        <source>%1 has what Frisket leaves out: %2.</source>
        <translation>В %1 есть то, что Frisket пропускает: %2.</translation>
    </message>
    <message>
        <source>These are not where it says, so files of the same name in its own folder are used: %1.</source>
        <translation>Этих файлов нет в указанном месте, поэтому взяты одноимённые из папки модели: %1.</translation>
    </message>
    <message>
        <source>it was still being read after the limit of %1 seconds</source>
        <translation>чтение не закончилось за отведённые %1 с</translation>
    </message>
    <message>
        <source>the reader crashed on it, so it is probably damaged</source>
        <translation>программа чтения на ней аварийно завершилась; вероятно, файл повреждён</translation>
    </message>
    <message>
        <source>%1 is missing, so the materials of %2 are used.</source>
        <translation>Файла %1 нет, поэтому взяты материалы из %2.</translation>
    </message>
    <message>
        <source>%1 is missing, so its materials are plain grey.</source>
        <translation>Файла %1 нет, поэтому его материалы просто серые.</translation>
    </message>
    <message>
        <source>%1 doesn&apos;t blend, and &quot;%2&quot; has a see-through material.</source>
        <translation>%1 не смешивает цвета, а у «%2» есть полупрозрачный материал.</translation>
    </message>
    <message>
        <source>So it may not look as it does in its author&apos;s tool.</source>
        <translation>Поэтому модель может выглядеть не так, как в программе автора.</translation>
    </message>
    <message>
        <source>If that matters, bake the look into its base texture, and export it again with its files.</source>
        <translation>Если это важно, запеките внешний вид в базовую текстуру и экспортируйте модель заново вместе с её файлами.</translation>
    </message>
    <message>
        <source>GL blends only when it is told to, so that material is drawn solid.</source>
        <translation>GL смешивает цвета только по указанию, поэтому этот материал рисуется непрозрачным.</translation>
    </message>
    <message>
        <source>Add a Blend node to the pass&apos;s chain.</source>
        <translation>Добавьте узел «Смешивание» в цепочку прохода.</translation>
    </message>
    <message>
        <source>%1 blends %2 by its alpha, and its contents were blended by alpha already.</source>
        <translation>%1 смешивает %2 по альфе, а его содержимое уже было смешано по альфе.</translation>
    </message>
    <message>
        <source>Blend it as premultiplied</source>
        <translation>Смешивать как умноженное на альфу</translation>
    </message>
    <message>
        <source>%1 tests the stencil&apos;s bits %2, which the write mask of %3 keeps it from clearing.</source>
        <translation>%1 проверяет биты трафарета %2, которые маска записи не даёт очистить шагу %3.</translation>
    </message>
    <message>
        <source>A framebuffer keeps its contents, so the picture depends on earlier frames.</source>
        <translation>Буфер кадра хранит своё содержимое, поэтому картинка зависит от прошлых кадров.</translation>
    </message>
    <message>
        <source>Clamp depth</source>
        <translation>Ограничить глубину</translation>
    </message>
    <message>
        <source>The near or far plane cuts into the volume that %1 counts on failing the depth test.</source>
        <translation>Ближняя или дальняя плоскость срезает объём, который %1 считает при непройденном тесте глубины.</translation>
    </message>
    <message>
        <source>%1 starts counting at %2, and %3 passes for whatever isn&apos;t 0.</source>
        <translation>%1 начинает счёт с %2, а %3 проходит при любом значении, кроме 0.</translation>
    </message>
    <message>
        <source>The faces that are cut off go uncounted, so the count is wrong behind them.</source>
        <translation>Срезанные грани не учитываются, поэтому на их месте счёт неверен.</translation>
    </message>
    <message>
        <source>Clamp depth, or move the far plane beyond the volume.</source>
        <translation>Ограничьте глубину или отодвиньте дальнюю плоскость за объём.</translation>
    </message>
    <message>
        <source>So it passes outside the shape too.</source>
        <translation>Поэтому он проходит и вне фигуры.</translation>
    </message>
    <message>
        <source>Clear the stencil to 0, or test against the value that it is cleared to.</source>
        <translation>Очищайте трафарет нулём или сравнивайте с тем значением, которым он очищен.</translation>
    </message>
    <message>
        <source>So what is half see-through comes out too faint, or with a dark fringe.</source>
        <translation>Поэтому полупрозрачное выходит слишком бледным или с тёмной каймой.</translation>
    </message>
    <message>
        <source>Blend into it with alpha factors ONE and ONE_MINUS_SRC_ALPHA, and blend it out with the source factor ONE.</source>
        <translation>Рисуйте в него с множителями альфы ONE и ONE_MINUS_SRC_ALPHA, а выводите его с множителем источника ONE.</translation>
    </message>
    <message>
        <source>Use one of the bits 0x01 to 0x80. If all are taken, count with INCR.</source>
        <translation>Используйте один из битов от 0x01 до 0x80. Если все заняты, считайте с помощью INCR.</translation>
    </message>
    <message>
        <source>%1 clears it to %2, and it could pass after a clear to 0.</source>
        <translation>%1 очищает его значением %2, а после очистки нулём тест мог бы пройти.</translation>
    </message>
    <message>
        <source>%1 wipes marks with which it could pass.</source>
        <translation>%1 стирает метки, с которыми тест мог бы пройти.</translation>
    </message>
    <message>
        <source>That rests on the page&apos;s %1 excerpts of code being one frame.</source>
        <translation>Это верно, только если все отрывки кода на странице (%1) составляют один кадр.</translation>
    </message>
    <message>
        <source>mat4.%1 has the arguments of gl-matrix 1, and only those of later versions are read.</source>
        <translation>У mat4.%1 аргументы из gl-matrix 1, а читаются только аргументы более поздних версий.</translation>
    </message>
    <message>
        <source>For another language or library, capture the running program with apitrace, and import a frame of its dump</source>
        <translation>Для другого языка или библиотеки запишите работу программы с помощью apitrace и импортируйте один кадр из дампа</translation>
    </message>
    <message>
        <source>no OpenGL call was found in this text, outside comments. Frisket reads calls such as glStencilFunc(GL_EQUAL, 1, 0xFF) or gl.stencilFunc(gl.EQUAL, 1, 0xFF).</source>
        <translation>в этом тексте вне комментариев нет вызовов OpenGL. Frisket читает такие вызовы, как glStencilFunc(GL_EQUAL, 1, 0xFF) или gl.stencilFunc(gl.EQUAL, 1, 0xFF).</translation>
    </message>
    <message>
        <source>What draws: software, window, or part of a renderer&apos;s name.</source>
        <translation>Чем рисовать: software, window или часть имени рендерера.</translation>
    </message>
    <message>
        <source>Names the renderer that commands draw with.</source>
        <translation>Называет рендерер, которым рисуют команды.</translation>
    </message>
    <message>
        <source>The preview was drawn by %1</source>
        <translation>Предпросмотр нарисовал %1</translation>
    </message>
    <message>
        <source>About Frisket</source>
        <translation>О программе Frisket</translation>
    </message>
    <message>
        <source>Frisket %1, under the MIT licence

Picture: %2
Lessons and marks: %3
Qt %4 on %5</source>
        <translation>Frisket %1, лицензия MIT

Картинка: %2
Уроки и оценки: %3
Qt %4 на %5</translation>
    </message>
    <message>
        <source>%1: this build has no SVG module, so the name must end in .png</source>
        <translation>%1: в этой сборке нет модуля SVG, поэтому имя должно оканчиваться на .png</translation>
    </message>
    <message>
        <source>(this driver keeps more digits than are shown)</source>
        <translation>(этот драйвер хранит больше знаков, чем показано)</translation>
    </message>
    <message>
        <source>it is not whole and valid glTF 2.0 (%1)</source>
        <translation>это неполный или некорректный glTF 2.0 (%1)</translation>
    </message>
    <message>
        <source>colours or textures that are given face by face</source>
        <translation>цвета или текстуры, заданные для каждой грани</translation>
    </message>
    <message>
        <source>curves and curved surfaces</source>
        <translation>кривые и криволинейные поверхности</translation>
    </message>
    <message>
        <source>It doesn&apos;t define the material %1, which is plain grey.</source>
        <translation>Материал %1 не определён, поэтому он просто серый.</translation>
    </message>
    <message>
        <source>%1 counts faces that fail the depth test, but &quot;%2&quot; has no caps.</source>
        <translation>%1 считает грани, не прошедшие тест глубины, но у «%2» нет крышек.</translation>
    </message>
    <message>
        <source>a window&apos;s renderer needs a display, and DISPLAY is not set</source>
        <translation>рендереру окна нужен дисплей, а DISPLAY не задан</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available. Install your graphics card&apos;s driver.</source>
        <translation>OpenGL 3.3 недоступен. Установите драйвер видеокарты.</translation>
    </message>
    <message>
        <source>no renderer is &quot;%1&quot;. This machine has: %2</source>
        <translation>рендерера «%1» нет. На этой машине есть: %2</translation>
    </message>
    <message>
        <source>verifying needs Chromium, Chrome or Edge, and none is on PATH or in its usual place. FRISKET_BROWSER can name one</source>
        <translation>для проверки нужен Chromium, Chrome или Edge, но их нет ни в PATH, ни в обычном месте. Браузер можно указать в FRISKET_BROWSER</translation>
    </message>
    <message>
        <source>%1: the build left no program here</source>
        <translation>%1: после сборки здесь нет программы</translation>
    </message>
    <message>
        <source>%1 wrote no screenshot into %2. A snap or Flatpak can&apos;t see that folder: set TMPDIR to one in your home, or FRISKET_BROWSER to another browser</source>
        <translation>%1 не записал снимок в %2. Snap или Flatpak не видит эту папку: укажите в TMPDIR папку в домашнем каталоге или в FRISKET_BROWSER другой браузер</translation>
    </message>
    <message>
        <source>--patience: expected seconds such as 30, found &quot;%1&quot;</source>
        <translation>--patience: ожидались секунды, например 30, а найдено &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--trace: %1 exists, and is no .trace file</source>
        <translation>--trace: %1 существует, и это не файл .trace</translation>
    </message>
    <message>
        <source>Runs a program under apitrace, and turns one of its frames into a graph.</source>
        <translation>Запускает программу под apitrace и превращает один её кадр в граф.</translation>
    </message>
    <message>
        <source>Keep the trace, as this file.</source>
        <translation>Сохранить трассу в этом файле.</translation>
    </message>
    <message>
        <source>With --frame: the seconds to wait for each next frame (30).</source>
        <translation>С --frame: сколько секунд ждать каждого следующего кадра (30).</translation>
    </message>
    <message>
        <source>The trace&apos;s frame, counted in swaps from 0 (the last).</source>
        <translation>Кадр трассы, считая смены буферов с 0 (последний).</translation>
    </message>
    <message>
        <source>--frame: expected a whole number from 0, found &quot;%1&quot;</source>
        <translation>--frame: ожидалось целое число от 0, а найдено &quot;%1&quot;</translation>
    </message>
    <message>
        <source>call %1</source>
        <translation>вызов %1</translation>
    </message>
    <message>
        <source>Frame %1, at %2x%3.</source>
        <translation>Кадр %1, размер %2x%3.</translation>
    </message>
    <message>
        <source>Lists the GL calls to change in a captured program, for it to draw the edited graph.</source>
        <translation>Перечисляет вызовы GL, которые нужно изменить в захваченной программе, чтобы она рисовала изменённый граф.</translation>
    </message>
    <message>
        <source>--frame is for a .trace file</source>
        <translation>--frame задаётся только для файла .trace</translation>
    </message>
    <message>
        <source>Turns a listing of GL calls, or an apitrace file, into a graph, and diagnoses it.</source>
        <translation>Превращает листинг вызовов GL или файл apitrace в граф и проверяет его.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>The graph was not compared with apitrace&apos;s replay.</source>
        <translation>Граф не сравнивался с воспроизведением в apitrace.</translation>
    </message>
    <message>
        <source>As captured, the graph agreed with apitrace&apos;s replay in colour on %1% of the pixels, and in stencil on %2%.</source>
        <translation>При захвате граф совпал с воспроизведением в apitrace по цвету в %1% пикселей, а по трафарету в %2%.</translation>
    </message>
    <message>
        <source>As captured, the graph agreed with apitrace&apos;s replay in colour on %1% of the pixels.</source>
        <translation>При захвате граф совпал с воспроизведением в apitrace по цвету в %1% пикселей.</translation>
    </message>
    <message>
        <source>So the graph&apos;s other findings may not hold for the program, and are only notes.</source>
        <translation>Поэтому остальные замечания о графе могут не относиться к программе и даны лишь как заметки.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a samplerCube, which takes an image six times as high as it is wide.</source>
        <translation>&quot;%1&quot; — это samplerCube, ему нужно изображение, высота которого в шесть раз больше ширины.</translation>
    </message>
    <message>
        <source>the page has no sRGB images</source>
        <translation>на странице нет изображений sRGB</translation>
    </message>
    <message>
        <source>the page has no cube maps</source>
        <translation>на странице нет кубических текстур</translation>
    </message>
    <message>
        <source>%1 is left out: a graph has nothing for it.</source>
        <translation>%1 пропущено: в графе для этого ничего нет.</translation>
    </message>
    <message>
        <source>The program asks for no stencil buffer, so its window may have none. The graph, like apitrace&apos;s replay, has one. Set the scene&apos;s stencil bits to 0 to see the difference.</source>
        <translation>Программа не запрашивает буфер трафарета, поэтому у её окна его может не быть. У графа, как и у воспроизведения в apitrace, он есть. Задайте в сцене 0 бит трафарета, чтобы увидеть разницу.</translation>
    </message>
    <message>
        <source>The texture for %1 is left out, as a graph has none of its kind.</source>
        <translation>Текстура для %1 пропущена: в графе нет текстур такого вида.</translation>
    </message>
    <message>
        <source>What this program draws is left out: %1.</source>
        <translation>То, что рисует эта программа, пропущено: %1.</translation>
    </message>
    <message>
        <source>A mesh has no room for these attributes: %1.</source>
        <translation>В сетке нет места для этих атрибутов: %1.</translation>
    </message>
    <message>
        <source>This texture&apos;s filter needs mipmaps that it lacks, so GL reads black.</source>
        <translation>Фильтру этой текстуры нужны мип-уровни, которых у неё нет, поэтому GL читает чёрный цвет.</translation>
    </message>
    <message>
        <source>The graph doesn&apos;t draw this texture. It has a picture of it, from apitrace&apos;s replay.</source>
        <translation>Граф не рисует эту текстуру. Вместо этого в нём её снимок из воспроизведения в apitrace.</translation>
    </message>
    <message>
        <source>What GL draws into this texture is left out.</source>
        <translation>То, что GL рисует в эту текстуру, пропущено.</translation>
    </message>
    <message>
        <source>These pixels are left out, as their format or their size can&apos;t be read.</source>
        <translation>Эти пиксели пропущены: их формат или размер не удаётся прочитать.</translation>
    </message>
    <message>
        <source>An image has 8 bits a channel, from 0 to 1, which this texture&apos;s format goes beyond.</source>
        <translation>В изображении 8 бит на канал, от 0 до 1, а формат этой текстуры шире.</translation>
    </message>
    <message>
        <source>The graph&apos;s cube map is only 1,024 pixels a side.</source>
        <translation>Сторона кубической текстуры в графе — лишь 1024 пикселя.</translation>
    </message>
    <message>
        <source>the same, but after call %1</source>
        <translation>то же, но после вызова %1</translation>
    </message>
    <message>
        <source>this graph was not captured from a program</source>
        <translation>этот граф не был захвачен из программы</translation>
    </message>
    <message>
        <source>%1, for call %2:</source>
        <translation>%1, для вызова %2:</translation>
    </message>
    <message>
        <source>The graph makes the calls that were captured.</source>
        <translation>Граф делает те же вызовы, что были захвачены.</translation>
    </message>
    <message>
        <source>frame %1 neither clears nor draws with anything that a graph has.</source>
        <translation>кадр %1 ничего не очищает и не рисует средствами, которые есть в графе.</translation>
    </message>
    <message>
        <source>The graph could not be compared with a replay: %1</source>
        <translation>Не удалось сравнить граф с воспроизведением: %1</translation>
    </message>
    <message>
        <source>call %1: the frame goes over the limit of 15 million vertices</source>
        <translation>вызов %1: кадр превышает предел в 15 миллионов вершин</translation>
    </message>
    <message>
        <source>The material changes within a primitive, and the last one stands in for all.</source>
        <translation>Материал меняется внутри примитива, и для всех вершин взят последний.</translation>
    </message>
    <message>
        <source>call %1: its display lists go over the limit of 100 million calls</source>
        <translation>вызов %1: его дисплейные списки превышают предел в 100 миллионов вызовов</translation>
    </message>
    <message>
        <source>%1 gives GL_%2.</source>
        <translation>%1 даёт GL_%2.</translation>
    </message>
    <message>
        <source>A graph has nothing for these arguments of %1.</source>
        <translation>В графе нет ничего для таких аргументов %1.</translation>
    </message>
    <message>
        <source>call %1: the frame goes over the limit of 10,000 draws</source>
        <translation>вызов %1: кадр превышает предел в 10 000 отрисовок</translation>
    </message>
    <message>
        <source>no context is current at the frame&apos;s end. If the program uses EGL, trace it with --api egl</source>
        <translation>в конце кадра нет текущего контекста. Если программа использует EGL, запишите её с --api egl</translation>
    </message>
    <message>
        <source>What is drawn into another window or pbuffer is left out.</source>
        <translation>То, что рисуется в другое окно или pbuffer, пропущено.</translation>
    </message>
    <message>
        <source>this needs apitrace, and there is none on PATH. Install the package apitrace, or get it from https://apitrace.github.io/. FRISKET_APITRACE can name the program</source>
        <translation>для этого нужен apitrace, а в PATH его нет. Установите пакет apitrace или возьмите его на https://apitrace.github.io/. Программу можно указать в FRISKET_APITRACE</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>действие отменено</translation>
    </message>
    <message>
        <source>apitrace needs an X display, or xvfb-run, and there is neither</source>
        <translation>для apitrace нужен дисплей X или xvfb-run, а нет ни того, ни другого</translation>
    </message>
    <message>
        <source>this is a trace of another API than OpenGL: its frames end with %1</source>
        <translation>это трасса не OpenGL, а другого API: её кадры кончаются вызовом %1</translation>
    </message>
    <message>
        <source>apitrace can&apos;t read it: %1</source>
        <translation>apitrace не может его прочитать: %1</translation>
    </message>
    <message>
        <source>it is not a trace</source>
        <translation>это не трасса</translation>
    </message>
    <message>
        <source>it has no whole frame of OpenGL: the program never swaps or flushes</source>
        <translation>нет ни одного целого кадра OpenGL: программа ни разу не меняет буферы и не сбрасывает очередь команд</translation>
    </message>
    <message>
        <source>it has no frame %1: its whole frames are 0 to %2</source>
        <translation>кадра %1 нет: целые кадры — с 0 по %2</translation>
    </message>
    <message>
        <source>this apitrace prints calls in a form that Frisket doesn&apos;t know</source>
        <translation>этот apitrace выводит вызовы в виде, который Frisket не знает</translation>
    </message>
    <message>
        <source>apitrace&apos;s replay gave no picture. %1</source>
        <translation>воспроизведение в apitrace не дало картинки. %1</translation>
    </message>
    <message>
        <source>%1: there is no such program</source>
        <translation>%1: такой программы нет</translation>
    </message>
    <message>
        <source>%1 never drew: it made no OpenGL context current.</source>
        <translation>%1 ничего не нарисовала: ни один контекст OpenGL не стал текущим.</translation>
    </message>
    <message>
        <source>A texture from a file, with mipmaps. Its bottom row is at v = 0. A samplerCube reads it as six squares: from the bottom up, +X, -X, +Y, -Y, +Z and -Z.</source>
        <translation>Текстура из файла, с мип-уровнями. Её нижняя строка лежит при v = 0. samplerCube читает её как шесть квадратов: снизу вверх +X, -X, +Y, -Y, +Z и -Z.</translation>
    </message>
    <message>
        <source>Above 1, slanted surfaces stay sharper, in a way that each driver chooses.</source>
        <translation>При значении больше 1 наклонные поверхности остаются чётче; как именно, решает драйвер.</translation>
    </message>
    <message>
        <source>The filter where a texel is larger than a pixel.</source>
        <translation>Фильтр там, где тексель крупнее пикселя.</translation>
    </message>
    <message>
        <source>The wrap along v.</source>
        <translation>Режим повтора вдоль v.</translation>
    </message>
    <message>
        <source>Decodes an image&apos;s colours from sRGB (glTexImage2D).</source>
        <translation>Переводит цвета изображения из sRGB (glTexImage2D).</translation>
    </message>
    <message>
        <source>Vertex Arrays</source>
        <translation>Массивы вершин</translation>
    </message>
    <message>
        <source>The first primitive of a GLB file, with its vertices exactly as they are stored, as a capture writes them. Its attributes _EXTRA0 to _EXTRA11 feed a Program as extra0 to extra11.</source>
        <translation>Первый примитив файла GLB, с вершинами точно в том виде, в каком их записывает захват. Его атрибуты с _EXTRA0 по _EXTRA11 поступают в Программу как extra0…extra11.</translation>
    </message>
    <message>
        <source>-o and --trace name the same file</source>
        <translation>-o и --trace указывают на один и тот же файл</translation>
    </message>
    <message>
        <source>glUniform gives GL_INVALID_OPERATION, as %1 has another size or type.</source>
        <translation>glUniform даёт GL_INVALID_OPERATION: у %1 другой размер или тип.</translation>
    </message>
    <message>
        <source>with only the camera&apos;s view as the modelview</source>
        <translation>когда в modelview только вид камеры</translation>
    </message>
    <message>
        <source>its place in the graph&apos;s world: %1</source>
        <translation>его место в мире графа: %1</translation>
    </message>
    <message>
        <source>A replay gives its window a size during frame 0, so it may be the replay&apos;s picture that is wrong. Try a later frame.</source>
        <translation>При воспроизведении окно получает размер во время кадра 0, поэтому неверной может быть его картинка. Попробуйте более поздний кадр.</translation>
    </message>
    <message>
        <source>%1 gives GL_INVALID_OPERATION, as the core profile needs a vertex array object.</source>
        <translation>%1 даёт GL_INVALID_OPERATION: профилю core нужен объект вершинного массива.</translation>
    </message>
    <message>
        <source>%1 gives GL_INVALID_OPERATION between glBegin and glEnd.</source>
        <translation>%1 даёт GL_INVALID_OPERATION между glBegin и glEnd.</translation>
    </message>
    <message>
        <source>its first primitive is no list of points, lines or triangles</source>
        <translation>его первый примитив — не список точек, линий или треугольников</translation>
    </message>
    <message>
        <source>For header and vulkan: the effect&apos;s namespace, and the header&apos;s name (%1).</source>
        <translation>Для header и vulkan: пространство имён эффекта и имя заголовочного файла (%1).</translation>
    </message>
    <message>
        <source>a header has no location left for extra11</source>
        <translation>в заголовочном файле не осталось позиции для extra11</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can&apos;t be a namespace. Give up to 64 ASCII letters, digits and _, with a letter first, that are no word of C++ or of the demo</source>
        <translation>«%1» не может быть пространством имён. Нужно до 64 латинских букв, цифр и _, с буквой в начале, и не слово из C++ или из демо</translation>
    </message>
    <message>
        <source>this target can&apos;t carry a program or its inputs from round to round</source>
        <translation>эта цель не может переносить программу или её входы из круга в круг</translation>
    </message>
    <message>
        <source>this target can&apos;t read one image both flat and as a cube map</source>
        <translation>эта цель не может читать одно изображение и как плоское, и как кубическую карту</translation>
    </message>
    <message>
        <source>One C++17 header, OpenGL 3.3</source>
        <translation>Один заголовочный файл C++17, OpenGL 3.3</translation>
    </message>
    <message>
        <source>C++ with GLFW, Vulkan 1.3</source>
        <translation>C++ с GLFW, Vulkan 1.3</translation>
    </message>
    <message>
        <source>a flat input comes from a triangle&apos;s first vertex in Vulkan, and from its last in GL</source>
        <translation>вход flat берётся из первой вершины треугольника в Vulkan и из последней в GL</translation>
    </message>
    <message>
        <source>this target has no row_major matrices</source>
        <translation>у этой цели нет матриц row_major</translation>
    </message>
    <message>
        <source>in GLSL for Vulkan: %1</source>
        <translation>в GLSL для Vulkan: %1</translation>
    </message>
    <message>
        <source>Vulkan&apos;s blits have no scissor</source>
        <translation>у копирования в Vulkan нет ножниц</translation>
    </message>
    <message>
        <source>Vulkan can&apos;t blit into samples</source>
        <translation>Vulkan не может копировать в буфер с сэмплами</translation>
    </message>
    <message>
        <source>Vulkan converts between sRGB and linear colour in a blit, and GL doesn&apos;t</source>
        <translation>Vulkan при копировании переводит цвет между sRGB и линейным, а GL нет</translation>
    </message>
    <message>
        <source>Vulkan&apos;s borders are black, white or transparent black</source>
        <translation>граница в Vulkan бывает чёрной, белой или прозрачной чёрной</translation>
    </message>
    <message>
        <source>Vulkan can&apos;t make mipmaps of depth</source>
        <translation>Vulkan не может строить мип-уровни глубины</translation>
    </message>
    <message>
        <source>in Vulkan, %1 must have a texture of its own kind</source>
        <translation>в Vulkan у %1 должна быть текстура своего вида</translation>
    </message>
    <message>
        <source>its shader has no output for %1, which GL and Vulkan leave undefined</source>
        <translation>у его шейдера нет выхода для %1: в GL и Vulkan результат не определён</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can&apos;t be exposed; this node offers %2</source>
        <translation>«%1» нельзя открыть; у этого узла есть: %2</translation>
    </message>
    <message>
        <source>If it did draw, try a newer apitrace: 11.1 misses a program that loads libGLX itself, as recent versions of GLFW do.</source>
        <translation>Если она всё же рисовала, попробуйте apitrace новее: 11.1 не видит программу, которая сама загружает libGLX, как недавние версии GLFW.</translation>
    </message>
    <message>
        <source>--view: expected color, stencil, depth, overlay or fates, found &quot;%1&quot;</source>
        <translation>--view: ожидалось color, stencil, depth, overlay или fates, найдено &quot;%1&quot;</translation>
    </message>
    <message>
        <source>--steps gives a frame for each step, so it goes with neither --frames nor --turntable</source>
        <translation>--steps даёт по кадру на шаг, поэтому не сочетается ни с --frames, ни с --turntable</translation>
    </message>
    <message>
        <source>Draws the graph&apos;s second frame into an image, or many into a movie.</source>
        <translation>Рисует второй кадр графа в изображение или много кадров в видео.</translation>
    </message>
    <message>
        <source>The picture: PNG, PPM, PGM, GIF or MP4.</source>
        <translation>Изображение: PNG, PPM, PGM, GIF или MP4.</translation>
    </message>
    <message>
        <source>What to show: color, stencil, depth, overlay or fates.</source>
        <translation>Что показать: color, stencil, depth, overlay или fates.</translation>
    </message>
    <message>
        <source>Smooth the edges.</source>
        <translation>Сгладить края.</translation>
    </message>
    <message>
        <source>Take the camera once round, in 120 frames or in --frames.</source>
        <translation>Сделать камерой один оборот за 120 кадров или за --frames.</translation>
    </message>
    <message>
        <source>Write a frame after each step, at one a second or at --fps.</source>
        <translation>Записать кадр после каждого шага, по одному в секунду или с частотой --fps.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the canvas has the focus. The manual has &lt;a href=&apos;editor.md#canvas&apos;&gt;the mouse on the canvas&lt;/a&gt; and &lt;a href=&apos;editor.md#picture&apos;&gt;in the picture&lt;/a&gt;.</source>
        <translation>Клавиши без Ctrl работают, пока фокус на холсте. В руководстве описана &lt;a href=&apos;editor.md#canvas&apos;&gt;мышь на холсте&lt;/a&gt; и &lt;a href=&apos;editor.md#picture&apos;&gt;на изображении&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Все узлы</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Клавиши</translation>
    </message>
    <message>
        <source>The Selected &amp;Node&apos;s Page</source>
        <translation>Страница выбранного &amp;узла</translation>
    </message>
    <message>
        <source>&amp;About Frisket</source>
        <translation>&amp;О программе Frisket</translation>
    </message>
    <message>
        <source>Handles to Move</source>
        <translation>Ручки перемещения</translation>
    </message>
    <message>
        <source>Handles to Rotate</source>
        <translation>Ручки поворота</translation>
    </message>
    <message>
        <source>Handles to Scale</source>
        <translation>Ручки масштаба</translation>
    </message>
    <message>
        <source>&amp;Grid and Axes</source>
        <translation>&amp;Сетка и оси</translation>
    </message>
    <message>
        <source>&amp;Smooth the Picture</source>
        <translation>С&amp;глаживать изображение</translation>
    </message>
    <message>
        <source>Current Step</source>
        <translation>Текущий шаг</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Части</translation>
    </message>
    <message>
        <source>Ready passes</source>
        <translation>Готовые проходы</translation>
    </message>
    <message>
        <source>Fold or &amp;Unfold</source>
        <translation>Сложить или &amp;развернуть</translation>
    </message>
    <message>
        <source>Fold or Unfold All</source>
        <translation>Сложить или развернуть всё</translation>
    </message>
    <message>
        <source>Nothing feeds only this node, so there is nothing to fold.</source>
        <translation>Нет узлов, которые питают только этот, поэтому складывать нечего.</translation>
    </message>
    <message>
        <source>Fold or unfold</source>
        <translation>Сложить или развернуть</translation>
    </message>
    <message>
        <source>Apply an effect</source>
        <translation>Применить эффект</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>отключён</translation>
    </message>
    <message>
        <source>shared with other steps</source>
        <translation>общий с другими шагами</translation>
    </message>
    <message>
        <source>overridden by a later node</source>
        <translation>перекрыт более поздним узлом</translation>
    </message>
    <message>
        <source>writes every channel</source>
        <translation>пишет все каналы</translation>
    </message>
    <message>
        <source>no stencil test</source>
        <translation>без теста трафарета</translation>
    </message>
    <message>
        <source>keeps the stencil</source>
        <translation>не меняет трафарет</translation>
    </message>
    <message>
        <source>every bit can be written</source>
        <translation>можно писать все биты</translation>
    </message>
    <message>
        <source>tests LESS, and writes</source>
        <translation>тест LESS, с записью</translation>
    </message>
    <message>
        <source>draws both faces</source>
        <translation>рисует обе стороны</translation>
    </message>
    <message>
        <source>no blending</source>
        <translation>без смешивания</translation>
    </message>
    <message>
        <source>no clipping</source>
        <translation>без отсечения</translation>
    </message>
    <message>
        <source>Earlier nodes of the chain: %1</source>
        <translation>Более ранние узлы цепочки: %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>A name on each line</source>
        <translation>По одному имени в строке</translation>
    </message>
    <message>
        <source>its name must end in one of .%1</source>
        <translation>имя должно оканчиваться на одно из: .%1</translation>
    </message>
    <message>
        <source>%1 has no part or material named &quot;%2&quot;; its parts are %3</source>
        <translation>В %1 нет части или материала с именем &quot;%2&quot;; есть части: %3</translation>
    </message>
    <message>
        <source>expected pixels such as 1280x720, found &quot;%1&quot;</source>
        <translation>ожидались пиксели, например 1280x720, найдено &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 is over the limit of 8,192 pixels a side</source>
        <translation>%1 превышает предел в 8192 пикселя на сторону</translation>
    </message>
    <message>
        <source>&quot;%1&quot; depends on a Repeat, so it can&apos;t leave this graph&apos;s steps.</source>
        <translation>&quot;%1&quot; зависит от Повтора, поэтому не может покинуть шаги этого графа.</translation>
    </message>
    <message>
        <source>State, folded: %1 nodes</source>
        <translation>Состояние, сложено узлов: %1</translation>
    </message>
    <message>
        <source>An OBJ, glTF, GLB, FBX, COLLADA, STL or PLY file, with its node transforms, base colours and textures. Its colour multiplies the file&apos;s, and its texture replaces the file&apos;s.</source>
        <translation>Файл OBJ, glTF, GLB, FBX, COLLADA, STL или PLY с преобразованиями узлов, базовыми цветами и текстурами. Цвет узла умножается на цвет из файла, а текстура заменяет текстуру из файла.</translation>
    </message>
    <message>
        <source>The file, relative to the graph, or one of Frisket&apos;s own: teapot, king, pawn or engine.</source>
        <translation>Файл относительно графа или одна из моделей Frisket: teapot, king, pawn или engine.</translation>
    </message>
    <message>
        <source>The names of the file&apos;s nodes, groups or materials to draw. With none, all of it is drawn.</source>
        <translation>Имена узлов, групп или материалов файла, которые нужно рисовать. Если их нет, рисуется всё.</translation>
    </message>
    <message>
        <source>fail: %1
z-fail: %2
pass: %3</source>
        <translation>провал: %1
провал z: %2
успех: %3</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Первое</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Второе</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Альфа</translation>
    </message>
    <message>
        <source>Ambient light</source>
        <translation>Фоновый свет</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>Anisotropy</source>
        <translation>Анизотропия</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Ось</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Border colour</source>
        <translation>Цвет границы</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Ящик</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Буферы</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>С крышками</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Constant colour</source>
        <translation>Постоянный цвет</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Подсчёт</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>If depth fails</source>
        <translation>Если не прошла глубина</translation>
    </message>
    <message>
        <source>Depth and stencil</source>
        <translation>Глубина и трафарет</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Расстояние</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Приёмник</translation>
    </message>
    <message>
        <source>Destination alpha</source>
        <translation>Альфа приёмника</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Включено</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>Уравнение</translation>
    </message>
    <message>
        <source>Alpha equation</source>
        <translation>Уравнение альфы</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Глаз</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Грани</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Множитель</translation>
    </message>
    <message>
        <source>If stencil fails</source>
        <translation>Если не прошёл трафарет</translation>
    </message>
    <message>
        <source>Far plane</source>
        <translation>Дальняя плоскость</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Источники значений</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Fit to size</source>
        <translation>Подогнать к размеру</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Угол обзора</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>Фрагментный</translation>
    </message>
    <message>
        <source>Fragment file</source>
        <translation>Файл фрагментного</translation>
    </message>
    <message>
        <source>Front winding</source>
        <translation>Обход лицевых</translation>
    </message>
    <message>
        <source>Geometry file</source>
        <translation>Файл геометрического</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Свет</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>Освещён</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Толщина линий</translation>
    </message>
    <message>
        <source>Magnifying filter</source>
        <translation>Фильтр увеличения</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Маска</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Near plane</source>
        <translation>Ближняя плоскость</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>Нормали</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Смещение</translation>
    </message>
    <message>
        <source>Only this light</source>
        <translation>Только этот источник</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Операция</translation>
    </message>
    <message>
        <source>If both pass</source>
        <translation>Если прошли оба</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Плоскость</translation>
    </message>
    <message>
        <source>Point size</source>
        <translation>Размер точек</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Точки</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Позиции</translation>
    </message>
    <message>
        <source>Primitive</source>
        <translation>Примитив</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Диапазон</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>Replace earlier</source>
        <translation>Заменить прежнее</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Круг</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Выборки</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>На экране</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Блик</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Source alpha</source>
        <translation>Альфа источника</translation>
    </message>
    <message>
        <source>Decode sRGB</source>
        <translation>Декодировать sRGB</translation>
    </message>
    <message>
        <source>Looks at</source>
        <translation>Смотрит на</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Текстура</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Треугольники</translation>
    </message>
    <message>
        <source>Light both sides</source>
        <translation>Свет с двух сторон</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Единица</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Единицы</translation>
    </message>
    <message>
        <source>Texture coordinates</source>
        <translation>Текстурные координаты</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Вершинный</translation>
    </message>
    <message>
        <source>Vertex file</source>
        <translation>Файл вершинного</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Повторение</translation>
    </message>
    <message>
        <source>Wrap upwards</source>
        <translation>Повторение по вертикали</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>%1: a GIF or an MP4 needs ffmpeg, which is not on PATH</source>
        <translation>%1: для GIF или MP4 нужен ffmpeg, а его нет в PATH</translation>
    </message>
    <message>
        <source>%1: a GIF has at most 50 frames a second</source>
        <translation>%1: в GIF не больше 50 кадров в секунду</translation>
    </message>
    <message>
        <source>%1: a GIF&apos;s frames have at most %2 million pixels together</source>
        <translation>%1: кадры GIF вместе содержат не больше %2 млн пикселей</translation>
    </message>
    <message>
        <source>%1: ffmpeg failed: %2</source>
        <translation>%1: ошибка ffmpeg: %2</translation>
    </message>
    <message>
        <source>Nodes whose colours and widths count, or all.</source>
        <translation>Узлы, чьи цвета и ширины учитываются, или all.</translation>
    </message>
    <message>
        <source>Frisket&apos;s .deb, to go into the Gradescope autograder.</source>
        <translation>Пакет .deb Frisket для автопроверки в Gradescope.</translation>
    </message>
    <message>
        <source>the two graphs have different cameras</source>
        <translation>у этих графов разные камеры</translation>
    </message>
    <message>
        <source>Finds where your graph&apos;s picture differs from a goal&apos;s, and the step that makes it so.</source>
        <translation>Находит, где изображение вашего графа отличается от образца, и шаг, из-за которого это так.</translation>
    </message>
    <message>
        <source>Write a picture with the pixels that differ in red.</source>
        <translation>Записать изображение, где отличающиеся пиксели красные.</translation>
    </message>
    <message>
        <source>--column needs --gradebook</source>
        <translation>для --column нужен --gradebook</translation>
    </message>
    <message>
        <source>What a score on Gradescope is out of.</source>
        <translation>Из скольких баллов оценка в Gradescope.</translation>
    </message>
    <message>
        <source>--points: expected a number above 0, found &quot;%1&quot;</source>
        <translation>--points: ожидалось число больше 0, найдено &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Marks a folder, a zip or one file of submissions by what they draw.</source>
        <translation>Оценивает папку, zip или один файл с работами по тому, что они рисуют.</translation>
    </message>
    <message>
        <source>The folder for the marks, the report and the feedback.</source>
        <translation>Папка для оценок, отчёта и отзывов.</translation>
    </message>
    <message>
        <source>Moodle&apos;s grading worksheet or Canvas&apos;s gradebook, to fill in.</source>
        <translation>Ведомость Moodle или журнал Canvas, который нужно заполнить.</translation>
    </message>
    <message>
        <source>The gradebook&apos;s column, if it has several assignments.</source>
        <translation>Столбец журнала, если в нём несколько заданий.</translation>
    </message>
    <message>
        <source>Mark one student&apos;s files, and write results.json.</source>
        <translation>Оценить файлы одного студента и записать results.json.</translation>
    </message>
    <message>
        <source>&amp;Write a Lesson…</source>
        <translation>&amp;Написать урок…</translation>
    </message>
    <message>
        <source>A new lesson, or one to go on with</source>
        <translation>Новый урок или урок для продолжения</translation>
    </message>
    <message>
        <source>&amp;Hand In Progress…</source>
        <translation>&amp;Сдать ход обучения…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход обучения</translation>
    </message>
    <message>
        <source>Can&apos;t save the file</source>
        <translation>Не удаётся сохранить файл</translation>
    </message>
    <message>
        <source>The details have what each typical mistake would score.</source>
        <translation>В подробностях — оценка за каждую типичную ошибку.</translation>
    </message>
    <message>
        <source>&amp;Ready Assignments</source>
        <translation>&amp;Готовые задания</translation>
    </message>
    <message>
        <source>&amp;Grade a Class…</source>
        <translation>&amp;Проверить работы группы…</translation>
    </message>
    <message>
        <source>&amp;Compare with a Goal…</source>
        <translation>С&amp;равнить с образцом…</translation>
    </message>
    <message>
        <source>The Goal</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>Frisket graphs (*.frisket);;All files (*)</source>
        <translation>Графы Frisket (*.frisket);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Can&apos;t compare</source>
        <translation>Не удалось сравнить</translation>
    </message>
    <message>
        <source>What each typical mistake would score:</source>
        <translation>Оценка за каждую типичную ошибку:</translation>
    </message>
    <message>
        <source>no view shows it, or it is a free constant</source>
        <translation>не видна ни с одного вида или это свободная константа</translation>
    </message>
    <message>
        <source>only a hidden view shows it</source>
        <translation>видна только со скрытого вида</translation>
    </message>
    <message>
        <source>Hidden views that were added: %1.</source>
        <translation>Добавлены скрытые виды: %1.</translation>
    </message>
    <message>
        <source>warning: the solution is the built-in effect %1, which every student can open. These assignments are not in the gallery: %2</source>
        <translation>предупреждение: решение — это встроенный эффект %1, который может открыть любой студент. Этих заданий в галерее нет: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be exact, but the solution has no such node</source>
        <translation>&quot;%1&quot; должен быть точным, но в решении нет такого узла</translation>
    </message>
    <message>
        <source>Views that you can&apos;t see</source>
        <translation>Виды, скрытые от вас</translation>
    </message>
    <message>
        <source>%1, at the ringed pixel: %2</source>
        <translation>%1, в обведённом пикселе: %2</translation>
    </message>
    <message>
        <source>Your graph draws what the goal draws, in every view.</source>
        <translation>Ваш граф рисует то же, что и образец, со всех видов.</translation>
    </message>
    <message>
        <source>Your graph is right in the views that you were given, but not in all. Move the camera and the objects, and look for where it goes wrong.</source>
        <translation>Ваш граф верен с выданных вам видов, но не со всех. Подвигайте камеру и объекты и поищите, где он ошибается.</translation>
    </message>
    <message>
        <source>%1: the goal</source>
        <translation>%1: образец</translation>
    </message>
    <message>
        <source>Yours. Red pixels differ from the goal.</source>
        <translation>Ваш граф. Красные пиксели отличаются от образца.</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Отзыв</translation>
    </message>
    <message>
        <source>Feedback: %1</source>
        <translation>Отзыв: %1</translation>
    </message>
    <message>
        <source>%1 of 100</source>
        <translation>%1 из 100</translation>
    </message>
    <message>
        <source>The goal in this file is damaged. Start again from the starter.</source>
        <translation>Образец в этом файле повреждён. Начните заново с заготовки.</translation>
    </message>
    <message>
        <source>save it as CSV in UTF-8, as the platform gives it</source>
        <translation>сохраните его как CSV в UTF-8, каким его выдаёт платформа</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>кавычка не закрыта</translation>
    </message>
    <message>
        <source>it lists no student</source>
        <translation>в нём нет ни одного студента</translation>
    </message>
    <message>
        <source>name one of its assignments as the column (--column): %1</source>
        <translation>укажите как столбец (--column) одно из его заданий: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is worth no points</source>
        <translation>за &quot;%1&quot; не даётся баллов</translation>
    </message>
    <message>
        <source>it is neither Moodle&apos;s grading worksheet nor Canvas&apos;s gradebook</source>
        <translation>это не ведомость Moodle и не журнал Canvas</translation>
    </message>
    <message>
        <source>it has no column &quot;%1&quot; with a maximum beside it</source>
        <translation>в нём нет столбца &quot;%1&quot; с максимумом рядом</translation>
    </message>
    <message>
        <source>The gradebook has no one line for %1, whose mark is %2.</source>
        <translation>В журнале нет однозначной строки для %1; оценка: %2.</translation>
    </message>
    <message>
        <source>it can&apos;t be opened</source>
        <translation>не удаётся открыть</translation>
    </message>
    <message>
        <source>it has more than the limit of 100,000 files</source>
        <translation>превышен предел в 100 000 файлов</translation>
    </message>
    <message>
        <source>it has more than the limit of 5,000 files</source>
        <translation>превышен предел в 5000 файлов</translation>
    </message>
    <message>
        <source>it is over the limit of %1 MiB</source>
        <translation>превышен предел в %1 МиБ</translation>
    </message>
    <message>
        <source>it goes over the limit of 256 MiB for one student&apos;s zip, or of 2 GiB in all</source>
        <translation>превышен предел в 256 МиБ для zip одного студента или в 2 ГиБ всего</translation>
    </message>
    <message>
        <source>it is over the limit of 3 zips inside each other</source>
        <translation>превышен предел в 3 вложенных друг в друга zip</translation>
    </message>
    <message>
        <source>can&apos;t read the zip: %1</source>
        <translation>не удаётся прочитать zip: %1</translation>
    </message>
    <message>
        <source>there is no such folder or file</source>
        <translation>нет такой папки или файла</translation>
    </message>
    <message>
        <source>at least two choices</source>
        <translation>не меньше двух вариантов</translation>
    </message>
    <message>
        <source>the number of a choice, from 1</source>
        <translation>номер варианта, начиная с 1</translation>
    </message>
    <message>
        <source>a step needs either &quot;solution&quot;, &quot;predict&quot;, &quot;question&quot; or &quot;read&quot;</source>
        <translation>шагу нужно одно из: &quot;solution&quot;, &quot;predict&quot;, &quot;question&quot; или &quot;read&quot;</translation>
    </message>
    <message>
        <source>Nothing does the job of &quot;%1&quot;, which halves the mark.</source>
        <translation>Ничто не выполняет работу прохода &quot;%1&quot;, поэтому оценка уменьшена вдвое.</translation>
    </message>
    <message>
        <source>z-pass in place of z-fail</source>
        <translation>z-pass вместо z-fail</translation>
    </message>
    <message>
        <source>&quot;%1&quot; muted</source>
        <translation>&quot;%1&quot; отключён</translation>
    </message>
    <message>
        <source>&quot;%1&quot; before &quot;%2&quot;</source>
        <translation>&quot;%1&quot; раньше, чем &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Примечания</translation>
    </message>
    <message>
        <source>To review: identical to %1.</source>
        <translation>Стоит проверить: совпадает с %1.</translation>
    </message>
    <message>
        <source>To review: a copy of the built-in effect %1.</source>
        <translation>Стоит проверить: копия встроенного эффекта %1.</translation>
    </message>
    <message>
        <source>This is the best of %1 files. The others: %2.</source>
        <translation>Это лучший из файлов (всего %1). Остальные: %2.</translation>
    </message>
    <message>
        <source>This is the best of its folder&apos;s %1 files.</source>
        <translation>Это лучший из файлов своей папки (всего %1).</translation>
    </message>
    <message>
        <source>Of its folder&apos;s %1 files, another is the best.</source>
        <translation>Из файлов этой папки (всего %1) лучший — другой.</translation>
    </message>
    <message>
        <source>it is not a Frisket graph</source>
        <translation>это не граф Frisket</translation>
    </message>
    <message>
        <source>%1: it has no file to mark</source>
        <translation>%1: нет файлов для оценки</translation>
    </message>
    <message>
        <source>The pictures are the same.</source>
        <translation>Изображения одинаковы.</translation>
    </message>
    <message>
        <source>Pixels that differ: %1 of %2.</source>
        <translation>Отличается пикселей: %1 из %2.</translation>
    </message>
    <message>
        <source>Pixel %1, %2: %3</source>
        <translation>Пиксель %1, %2: %3</translation>
    </message>
    <message>
        <source>It is the same in both.</source>
        <translation>В обоих он одинаков.</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>зеркально</translation>
    </message>
    <message>
        <source>flattened</source>
        <translation>сплющено</translation>
    </message>
    <message>
        <source>enlarged</source>
        <translation>увеличено</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>сдвинуто</translation>
    </message>
    <message>
        <source>was clipped</source>
        <translation>отсечён плоскостью</translation>
    </message>
    <message>
        <source>was culled</source>
        <translation>отсечён по стороне грани</translation>
    </message>
    <message>
        <source>failed the scissor test</source>
        <translation>не прошёл тест ножниц</translation>
    </message>
    <message>
        <source>was discarded</source>
        <translation>отброшен</translation>
    </message>
    <message>
        <source>failed the stencil test</source>
        <translation>не прошёл тест трафарета</translation>
    </message>
    <message>
        <source>failed the depth test</source>
        <translation>не прошёл тест глубины</translation>
    </message>
    <message>
        <source>Here your %1 leaves %2 in the stencil; the goal then has %3.</source>
        <translation>Здесь ваш шаг %1 оставляет в трафарете %2; в образце к этому моменту %3.</translation>
    </message>
    <message>
        <source>Here the goal&apos;s %1 leaves %3 in the stencil; yours then has %2.</source>
        <translation>Здесь шаг образца %1 оставляет в трафарете %3; у вас к этому моменту %2.</translation>
    </message>
    <message>
        <source>Here your %1 writes colour; in the goal it writes none.</source>
        <translation>Здесь ваш шаг %1 пишет цвет, а в образце не пишет.</translation>
    </message>
    <message>
        <source>Here your %1 writes no colour; in the goal it does.</source>
        <translation>Здесь ваш шаг %1 не пишет цвет, а в образце пишет.</translation>
    </message>
    <message>
        <source>Here the goal&apos;s %1 colours the pixel; nothing of yours does that here.</source>
        <translation>Здесь пиксель закрашивает шаг образца %1; у вас этого здесь ничто не делает.</translation>
    </message>
    <message>
        <source>Here your %1 colours the pixel; nothing in the goal does that here.</source>
        <translation>Здесь пиксель закрашивает ваш шаг %1; в образце этого здесь ничто не делает.</translation>
    </message>
    <message>
        <source>Here your %1 is drawn after your %2; in the goal it comes before.</source>
        <translation>Здесь ваш шаг %1 рисуется после вашего шага %2, а в образце — раньше.</translation>
    </message>
    <message>
        <source>Here your %1 hides what is under it; in the goal that shows through.</source>
        <translation>Здесь ваш шаг %1 скрывает то, что под ним, а в образце оно просвечивает.</translation>
    </message>
    <message>
        <source>Here your %1 is blended; in the goal it hides what is under it.</source>
        <translation>Здесь ваш шаг %1 смешивается, а в образце скрывает то, что под ним.</translation>
    </message>
    <message>
        <source>Here your %1 blends this many fragments: %2. In the goal it blends %3.</source>
        <translation>Здесь ваш шаг %1 смешивает столько фрагментов: %2. В образце — %3.</translation>
    </message>
    <message>
        <source>Here your %1 %2; in the goal it %3.</source>
        <translation>Здесь ваш шаг %1 %2; в образце он %3.</translation>
    </message>
    <message>
        <source>Your %1 wrote that depth.</source>
        <translation>Эту глубину записал ваш шаг %1.</translation>
    </message>
    <message>
        <source>It stands elsewhere, or has another size.</source>
        <translation>Он стоит в другом месте или имеет другой размер.</translation>
    </message>
    <message>
        <source>It shows a back face, and the goal a front face.</source>
        <translation>У вас видна задняя грань, а в образце передняя.</translation>
    </message>
    <message>
        <source>It shows a front face, and the goal a back face.</source>
        <translation>У вас видна передняя грань, а в образце задняя.</translation>
    </message>
    <message>
        <source>Another of its triangles is the last to pass.</source>
        <translation>Последним проходит другой его треугольник.</translation>
    </message>
    <message>
        <source>It is lit otherwise.</source>
        <translation>Он освещён иначе.</translation>
    </message>
    <message>
        <source>The fragments are alike, but are written otherwise.</source>
        <translation>Фрагменты одинаковы, но записываются иначе.</translation>
    </message>
    <message>
        <source>Nothing in the frame colours this pixel, so it is left from the frame before.</source>
        <translation>Ничто в кадре не закрашивает этот пиксель, он остался от прошлого кадра.</translation>
    </message>
    <message>
        <source>Here your %1 passed, as in the goal, but the colour is another.</source>
        <translation>Здесь ваш шаг %1 прошёл, как и в образце, но цвет другой.</translation>
    </message>
    <message>
        <source>Here your %1 leaves the colour %2; in the goal it leaves %3.</source>
        <translation>Здесь ваш шаг %1 оставляет цвет %2, а в образце — %3.</translation>
    </message>
    <message>
        <source>Your %1 reads pixel %2, %3 of %4, which differs.</source>
        <translation>Ваш шаг %1 читает пиксель %2, %3 из %4, а тот отличается.</translation>
    </message>
    <message>
        <source>Yours: %1</source>
        <translation>У вас: %1</translation>
    </message>
    <message>
        <source>The goal: %1</source>
        <translation>В образце: %1</translation>
    </message>
    <message>
        <source>Here the stencil is left from the frame before.</source>
        <translation>Здесь трафарет остался от прошлого кадра.</translation>
    </message>
    <message>
        <source>%1: not a TGA image of up to 8,192 pixels a side</source>
        <translation>%1: это не изображение TGA со стороной до 8192 пикселей</translation>
    </message>
    <message>
        <source>&quot;%1&quot;: a page has at most 4 switches</source>
        <translation>&quot;%1&quot;: на странице не больше 4 переключателей</translation>
    </message>
    <message>
        <source>with %1 switched off: %2</source>
        <translation>при отключённом %1: %2</translation>
    </message>
</context>
<context>
    <name>frisket::Transport</name>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Time in seconds</source>
        <translation>Время в секундах</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Play or pause (%1)</source>
        <translation>Пуск или пауза (%1)</translation>
    </message>
</context>
<context>
    <name>frisket::ViewBar</name>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Трафарет</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Stencil on colour</source>
        <translation>Трафарет на цвете</translation>
    </message>
    <message>
        <source>All bits</source>
        <translation>Все биты</translation>
    </message>
    <message>
        <source>Bit %1</source>
        <translation>Бит %1</translation>
    </message>
    <message>
        <source>The buffer to show</source>
        <translation>Какой буфер показать</translation>
    </message>
    <message>
        <source>The buffer to show beside it</source>
        <translation>Какой буфер показать рядом</translation>
    </message>
    <message>
        <source>Nothing beside</source>
        <translation>Рядом ничего</translation>
    </message>
    <message>
        <source>The colour&apos;s channel</source>
        <translation>Цветовой канал</translation>
    </message>
    <message>
        <source>The stencil&apos;s bit plane</source>
        <translation>Битовая плоскость трафарета</translation>
    </message>
    <message>
        <source>Fates</source>
        <translation>Исходы</translation>
    </message>
    <message>
        <source>Show where the selected pass&apos;s fragments passed, and what stopped the rest.</source>
        <translation>Показать, где прошли фрагменты выбранного прохода и что остановило остальные.</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Свет</translation>
    </message>
    <message>
        <source>Show the scene&apos;s lights, to drag them.</source>
        <translation>Показать источники света, чтобы их перетаскивать.</translation>
    </message>
    <message>
        <source>The framebuffer to show</source>
        <translation>Какой кадровый буфер показать</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Диапазон</translation>
    </message>
    <message>
        <source>Choose the values that are shown as black and as white.</source>
        <translation>Выбрать значения, которые показываются чёрным и белым.</translation>
    </message>
    <message>
        <source>The value that is shown as black</source>
        <translation>Значение, которое показывается чёрным</translation>
    </message>
    <message>
        <source>The value that is shown as white</source>
        <translation>Значение, которое показывается белым</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Подогнать</translation>
    </message>
    <message>
        <source>Set the range to the least and the greatest value that is there.</source>
        <translation>Задать диапазон по наименьшему и наибольшему из имеющихся значений.</translation>
    </message>
    <message>
        <source>What the step draws into</source>
        <translation>Куда рисует шаг</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>Окно</translation>
    </message>
</context>
<context>
    <name>frisket::Viewport</name>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Чтение %1…</translation>
    </message>
    <message>
        <source>Up to: %1</source>
        <translation>До шага: %1</translation>
    </message>
    <message>
        <source>Fragments of: %1</source>
        <translation>Фрагменты прохода: %1</translation>
    </message>
    <message>
        <source>A loop runs to its bound, so the picture is drawn small.</source>
        <translation>Цикл доходит до предела, поэтому изображение рисуется уменьшенным.</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>сэмплов: %1</translation>
    </message>
    <message>
        <source>There is no stencil buffer.</source>
        <translation>Буфера трафарета нет.</translation>
    </message>
    <message>
        <source>There is no depth buffer.</source>
        <translation>Буфера глубины нет.</translation>
    </message>
    <message>
        <source>The fragments of %1 are in: %2</source>
        <translation>Фрагменты прохода %1 находятся в: %2</translation>
    </message>
    <message>
        <source>Part: %1</source>
        <translation>Часть: %1</translation>
    </message>
</context>
<context>
    <name>frisket::ViewportInput</name>
    <message>
        <source>Move</source>
        <translation>Переместить</translation>
    </message>
    <message>
        <source>Move the camera</source>
        <translation>Переместить камеру</translation>
    </message>
</context>
</TS>
