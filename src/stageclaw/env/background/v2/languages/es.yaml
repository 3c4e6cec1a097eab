# Released: a changed word here changes worlds that tasks have pinned. See ../phrases.py for the notation.
given: Adela Agustín Aitor Alba Amparo Andrés Araceli Beatriz Benito Blanca Borja Candela César Charo Damián Dolores Eloy Elvira Esteban Fátima Fermín Gema Gonzalo Guillermo Inés Ismael Jacinto Jimena Joaquín Leire Lorenzo Lourdes Marcelo Maribel Matías Nerea Nuria Octavio Olga Pilar Ramiro Raquel Rocío Rubén Salvador Soledad Tadeo Teresa Vicente Yolanda
family: Aguirre Alcántara Arroyo Ballesteros Benítez Bermejo Cabrera Carrasco Cordero Crespo Domínguez Escudero Esteve Ferrer Fuentes Gallardo Garrido Hidalgo Ibáñez Izquierdo Jurado Lozano Luque Maldonado Merino Montero Nieto Olmedo Otero Pacheco Peña Quintana Redondo Robles Salgado Soler Toledo Urrutia Valverde Zamora
slots:
  town: Aldeaverde|Altamora|Belmontejo|Campoclaro|Castilnuevo|Fuentelar|Hoyoseco|Lagunilla|Miralrío|Montealbo|Navalcerro|Olmedal|Peñaluz|Pozoalto|Puertoviejo|Riofrío|Robledal|Salinillas|Torrealba|Valdeolmo|Vegalinda|Villasol|Zarzalejo|Encinar|Pradoluz
  book: «[El jardín|La casa|La isla|El verano|El mapa|La luz|El faro|La hora|El camino|La canción] [de los barqueros|de cristal|del norte|de las hermanas|de papel|de la niebla|del relojero|sin nombre|de las mareas|de sal]»
  dish: sopa de ajo|tarta de limón|tortilla de patatas|empanada|crema de calabaza|fabada|tarta de manzana|mermelada de ciruela|menestra|paella de verduras|ensaladilla|leche frita|coca de cebolla|caldereta|escalivada|quesada
  plant: romero|jazmín|tomillo|hinojo|laurel|geranio|limonero|helecho|bambú|rosal|olivo|poto
  bird: martín pescador|pájaro carpintero|cernícalo|jilguero|cormorán|mochuelo|petirrojo|vencejo|milano|abejaruco
  thing: paraguas|pañuelo|bolígrafo|cuaderno|cargador|gorro|guante|termo|abanico|casco
  goods: calcetines|café en grano|bombillas|paños de cocina|lápices|aceite de oliva|pilas|jabón|velas|cordones|té verde|postales|macetas|chocolate negro
  topic: fotografía|historia local|panadería|astronomía|ornitología|ajedrez|cerámica|jazz|ciclismo|jardinería|caligrafía|senderismo|cine mudo
  work: vida laboral
  medium: pódcast|documental|artículo|reportaje|programa|ensayo
  sight: molino|mercado|faro|jardín botánico|castillo|puente viejo|campanario|lavadero|claustro
  praise: una maravilla|una grata sorpresa|un acierto|un placer|de diez|una delicia
shops: ["{family} y {family2}", "[Almacenes|Bazar|Colmado] {town}", "Casa {family}"]
papers: ["[El Correo|La Gaceta|La Voz] de {town}", "Cuadernos {family}", "[Biblioteca|Amigos|Ateneo] de {town}"]
shop_boxes: pedidos tienda hola ventas
paper_boxes: redaccion boletin hola noticias
greeting: "[Hola, {you}:|Buenos días, {you}:|Buenas tardes, {you}:|Hola:]"
closing: "[Un saludo,|Un abrazo,|Saludos,|Hasta pronto,|Un cordial saludo,]\n{me}"
formal_greeting: "[Buenos días:|Hola, {you}:|Hola:]"
formal_closing: "[Atentamente,|Un cordial saludo,|Gracias,]\n{org}"
reply: "Re: "
decimal: ","
money_words: recibo factura gasto compra pedido reembols presupuesto ticket suscrip
newsletter_words: boletin newsletter suscrip
threads:
  - |
    [{book}|He terminado {book}|Sobre {book}]
    [Por fin he terminado|Acabo de terminar] {book}. Las primeras {big} páginas son lentas y luego no hay quien lo suelte. El final no me lo esperaba en absoluto. Hacía tiempo que no leía algo tan bueno.
    [A mí me pasó lo mismo|A mí también me gustó]. Lo que más recuerdo son los capítulos de la hermana. Dicen que los libros anteriores son muy distintos.
    Lo son, y peores. Este se queda en la estantería.
  - |
    [Receta de {dish}|La {dish}|La {dish} de {friend}]
    Probé a hacer la {dish} de {friend} y fue {praise}. El truco parece ser fuego lento y paciencia. Simplifiqué la receta y nadie lo notó. Por la noche no quedaba nada.
    La mía nunca sale así, bueno es saberlo. Será que me falta paciencia. Mi abuela la hacía sin pesar nada.
    La paciencia es casi todo. Mis dos primeros intentos no se podían enseñar.
  - |
    [De vuelta de {town}|Un día en {town}|El {sight} de {town}]
    Pasamos un día en {town} y fue {praise}. Han restaurado el {sight} desde mi última visita. Llovió una hora, que pasamos en una panadería. Había olvidado lo empinadas que son las calles.
    Hace {n} años que no voy a {town}. Me alegra que el {sight} siga en pie. En mi infancia íbamos todos los veranos.
    Lo demás apenas ha cambiado. Hasta el letrero de la panadería es el mismo.
  - |
    [Apareció el {thing}|Encontrado: un {thing}|El misterio del {thing}]
    El {thing} estaba [detrás del radiador|debajo de los abrigos|en la bolsa equivocada] y ya ha vuelto a su sitio. Llevaba allí semanas, por lo visto. Un misterio menos. Yo ya lo daba por perdido.
    [Buen hallazgo|Gran labor de detective]. Esas cosas tienen vida propia. El mío desapareció un invierno entero.
    Pasa en las mejores familias.
  - |
    [Un buen {medium} sobre {topic}|{topic}: un {medium}|Más sobre {topic}]
    He dado con un {medium} sobre {topic}. Tarda en arrancar, pero la segunda mitad es {praise}. Cuenta cómo se apañaba la gente hace cien años. Yo no sabía casi nada de eso.
    Lo conozco y me gustó mucho. Es raro que lo expliquen sin presumir. La parte de los principiantes es muy cierta.
    También es mi parte favorita.
  - |
    [¡Un {bird}!|Un {bird} cerca de {town}|El {bird} de esta mañana]
    Vi un {bird} [junto al río|al borde del bosque|desde el autobús] cerca de {town}. Estuvo quieto un minuto y se fue en cuanto saqué el móvil. En la foto sale una mancha gris. No tengo más pruebas.
    [Qué suerte|Me lo creo]. Yo solo he visto uno, hace años. Aquí no hay más que palomas.
    Guardaré la mancha con cariño.
  - |
    [El {plant} sigue vivo|Noticias del {plant}|El {plant} de {friend}]
    El {plant} que me regaló {friend} ha sobrevivido. Tiene {n} brotes nuevos. Parece que bastó con alejarlo de la ventana. Lo estaba regando demasiado.
    [Qué alegría|Planta valiente]. Van mejor cuando uno se olvida de ellas. El mío ha conquistado un rincón entero.
    Pues abandono, entonces.
  - |
    [{work}, ayer y hoy|Un viejo {medium} sobre {work}|{work}, según {friend}]
    {friend} ha rescatado un viejo {medium} sobre {work} que me hizo sonreír. La mitad de lo que anunciaba nunca ocurrió. La otra mitad es tan normal que ya nadie la menciona. Las quejas no han cambiado ni una coma.
    Así se hablaba, es verdad. A saber qué certezas nuestras darán risa algún día. Casi todas, supongo.
    Casi todas, sí. En el fondo consuela.
  - |
    [Fotos de {town}|Fotos antiguas de {town}|{friend} en {town}]
    He estado viendo las fotos que hizo {friend} en {town}. Hay una preciosa del {sight} entre la niebla. Otras {big} son del mismo perro. Una tarde muy bien perdida.
    La de la niebla es también mi preferida. {friend} tiene buen ojo. El perro sabía perfectamente que lo admiraban.
    Tiene pinta de profesional.
  - |
    [Recuerdos de {friend}|Me encontré con {friend}|Casualidad en {town}]
    Me encontré en {town} con {friend}, que manda recuerdos. Estuvimos media hora hablando en la acera. Su última afición: {topic}. Parece que le sienta bien.
    Qué bien. Hará {n} años que no hablamos. Siempre tenía alguna afición nueva.
    Hay cosas que por suerte no cambian.
  - |
    [La vuelta a {town}|{town} a pie|Agujetas después de {town}]
    Al final hicimos la ruta larga de {town}. Fueron {n} horas, contando el despiste junto al {sight}. La vista desde arriba fue {praise}. Mis rodillas opinan otra cosa.
    Ahí se pierde todo el mundo. El cartel lleva toda la vida señalando un seto. Enhorabuena por la subida.
    Eso me consuela bastante.
  - |
    [El concierto de {town}|Música en el {sight}|Cantó {friend}]
    El concierto de {town} fue {praise}. {friend} tenía un pequeño solo y lo bordó. La sala estaba helada, así que se aplaudió con ganas. Hubo {n} piezas que no conocía.
    Me alegro de que saliera bien. {friend} llevaba meses ensayando. En esa sala hace frío hasta en verano.
    No me quité el abrigo en ningún momento.
  - |
    [{book} en el cine|La película de {book}]
    Vi la película de {book} y aún no sé qué pensar. La fotografía es magnífica. Han quitado toda la parte central y han añadido un caballo. La música hace buena parte del trabajo.
    A mí el caballo me gustó. Lo mejor es verla como otra historia con el mismo título. {friend} durmió casi todo el rato.
    Quizá fue lo más sensato.
  - |
    [Primeros pasos en {topic}|{topic}, semana {n}|Nueva afición: {topic}]
    Estoy dando mis primeros pasos en {topic}, con resultados desiguales. Es mucho más difícil de lo que parece. Aun así, una hora pasa volando. Sienta bien hacer mal algo que no importa.
    Esa es la actitud. El primer año no le sale a nadie. Mis comienzos los tengo bien escondidos.
    Los míos les harán compañía.
  - |
    [Vaya tiempo|Tormenta sobre {town}|Arcoíris sobre el {sight}]
    Tuvimos un cielo increíble sobre {town}. Pasó del negro al dorado en diez minutos. La gente salía de las tiendas a mirar. Luego diluvió, claro.
    Aquí solo llegó el diluvio. Me empapé entre la puerta y la verja. Al menos el jardín lo agradeció.
    No hay mal que por bien no venga.
  - |
    [El concurso de {town}|Trivial: {big} puntos|Derrota honrosa]
    Nuestro equipo sacó {big} puntos en el trivial, y no bastó. Nos salvó del último puesto una ronda sobre {topic}. {friend} se sabía todos los ríos de Europa y nada más. Buena noche, de todos modos.
    Una derrota digna. Siempre hay alguien que se sabe los ríos. Yo solo sirvo para series antiguas.
    Nos habría venido muy bien.
asides:
  - Por cierto, he empezado {book}. Es pronto para opinar, pero el principio promete.
  - "[Por aquí todo bien|Por aquí todo tranquilo]. El {plant} va de maravilla y los vecinos por fin acabaron el tejado."
  - Hice {dish} por primera vez en años. No era como la recordaba, pero duró poco.
  - "A {friend} le ha dado por leer sobre {topic} y no habla de otra cosa. Es bastante contagioso."
  - Hace poco pasamos por {town}. El {sight} estaba lleno de andamios, pero la plaza estaba muy alegre.
  - Últimamente ronda por aquí un {bird}. Lo oigo mucho más de lo que lo veo.
  - El otro día di con un {medium} sobre {work}. Nada nuevo, pero bien contado.
  - Camino más y miro menos el móvil. Todavía no soy mejor persona.
  - El bar de la esquina ha vuelto a cambiar de dueño. El café es mejor y las sillas son peores.
  - Una tarde de lluvia ordené los libros por colores. Queda precioso y no encuentro nada.
  - Alguien de la calle está aprendiendo trompeta. Hay progresos, en cierto modo.
stories:
  - "[Tejado nuevo para el {sight}|El {sight} de {town}, restaurado]: Tras {n} años han terminado las obras del {sight} de {town}. Casi toda la pintura corrió a cargo de voluntarios. En un muro apareció una botella con la nota de un albañil."
  - "[Vuelve el {bird}|Buen año para el {bird}]: Cerca de {town} se ha visto al {bird} {big} veces esta temporada. Es la cifra más alta desde que hay registros. Se atribuye a un agua más limpia."
  - "[Elogio de la {dish}|La {dish}, de tres maneras]: Cada familia hace la {dish} a su modo, y todas tienen razón. Probamos {n} recetas de lectores. Ganó la más sencilla."
  - "[Hemos leído {book}|Reseña de {book}]: {book} habla en voz baja de irse y de volver. A nuestra crítica le pareció lento y luego absorbente. El último capítulo divide a la redacción."
  - "[Toda una vida de {topic}|{friend} habla de {topic}]: {friend} empezó en {topic} por casualidad hace {big} años. Hablamos de sus primeros tropiezos. Lo mejor, dice, se aprende mirando a otros."
  - "[Cómo cuidar el {plant}|El secreto del {plant}]: El {plant} perdona más de lo que se cree. Casi todas las bajas se deben al exceso de agua. El de una lectora lleva {n} años en la misma maceta."
  - "[{work}, lo que ha cambiado|Breve historia, {work}]: {n} personas repasan {big} años de {work}. Las herramientas son irreconocibles. Las satisfacciones siguen siendo las mismas."
  - "[Una tarde en {town}|{town} por sus callejas]: {town} se ve mejor despacio. Nuestro cronista salió del {sight} y se perdió con gusto. La casa más antigua está detrás de la estación."
  - "[Cinco mitos sobre {topic}|Cartas sobre {topic}]: Mucho de lo que se dice sobre {topic} es leyenda. El equipo caro importa menos de lo que parece. La constancia importa bastante más."
notices:
  - "[{org} estrena imagen|Nuestro nuevo logotipo]: Hemos renovado el logotipo y los colores. Los anteriores duraron {big} años. El equipo es el de siempre."
  - "[Nuestro equipo corrió en {town}|{org} en la carrera de {town}]: {n} personas de la casa corrieron en {town}. Todas llegaron a la meta, unas con más elegancia que otras. Gracias a quienes animaron."
  - "[Abejas en {org}|Nuestro jardín en la azotea]: Nuestra azotea tiene ya {n} colmenas y un {plant}. Las abejas se han adaptado bien. La primera miel fue para la sala de descanso."
  - "[Nuestro concurso de fotos|La foto ganadora de {town}]: Nuestro concurso de fotos lo ganó una vista del {sight} de {town}. Se presentaron {big} imágenes. Ya cuelga en nuestra entrada."
  - "[Árboles para {town}|Plantamos {big} árboles]: Nuestro equipo plantó {big} árboles cerca de {town}. Llovió de principio a fin. Los plantones, al menos, quedaron encantados."
  - "[De nuestro archivo|{org} mira atrás]: Ordenando un almacén encontramos un álbum de nuestros inicios. Los muebles han cambiado más que las sonrisas. Algunas páginas están en nuestra web."
  - "[Así es {friend}|Entre bastidores con {friend}]: Nuestra serie sobre quienes no se ven presenta a {friend}. Fuera del trabajo lo suyo es leer sobre {topic}. Su {dish} también es famosa en la casa."
  - "[Nuestra estantería|Lo que lee {org}]: Nuestra estantería de intercambio supera los {big} títulos. El más prestado es {book}. Nadie ha confesado aún lo de los libros de cocina."
  - "[Visita escolar de {town}|Jóvenes visitantes en {org}]: Una clase de {town} vino a ver qué hacemos todo el día. Traía {big} preguntas, casi todas sobre la comida. Sus dibujos alegran nuestro pasillo."
footer: "[Este mensaje es solo informativo.|Recibe este mensaje por estar en la lista de {org}.|Gracias por leernos.]"
receipts:
  - "[Su recibo de {org}|Recibo {ref}|Gracias por su compra de {goods}]: Hemos recibido {amount} por el pedido {ref} ({goods}). Está todo pagado. Gracias por su confianza."
  - "[Entregado, {goods}|El pedido {ref} ha llegado|Su pedido de {goods} en {org}]: Su pedido de {goods} ha sido entregado. Tenía el número {ref}. El embalaje se recicla con el papel."
attached: "[Adjunto una cosilla que me gustó.|El adjunto es solo por curiosidad.]"
formal_attached: "[Adjuntamos un poco de lectura.|El adjunto es solo una curiosidad.]"
documents:
  - "Lista de lecturas: {book}|{book2}|Historia de {town}"
  - "Paseos por {town}: Al {sight} y vuelta|Por el río hasta {town2}|La senda alta"
  - "Aves vistas en {town}: {bird}|{bird2}"
  - "Platos favoritos: {dish}|{dish2}"
chat:
  - "He visto un {bird} de camino.|[Qué suerte.|Yo solo he visto atascos.]"
  - "La {dish} de {friend} fue {praise}.|[Sí, yo repetí.|Cuando llegué ya no quedaba.]"
  - "Acabo de terminar {book}. Menudo final.|[Yo voy por la mitad.|Estuve días dándole vueltas.]"
  - "El {thing} ha vuelto con su dueño.|[Final feliz.|Ya era hora.]"
  - "Buen {medium} anoche sobre {topic}.|[Pillé el final.|{friend} dice lo mismo.]"
  - "De vuelta de {town}. El {sight} merece la pena.|[Qué bien.|Siempre he querido ir.]"
  - "El {plant} de la ventana tiene una hoja nueva.|[Contra todo pronóstico.|El abandono le sienta bien.]"
  - "He leído un texto viejo sobre {work}. Nada cambia.|[Solo la letra.|En el fondo consuela.]"
events: "Café con {friend}|Paseo al {sight}|Llamada con {friend}|Lectura: {topic}|Comida con {friend}@13|Charla sobre {topic}|Biblioteca|Piscina|Mercadillo de {town}|Cine: {book}@19|Leer sobre {work}|Hacer {dish}@19|Peluquería|Concierto en {town}@20"
reminders: "Trasplantar el {plant}|Probar a hacer {dish}|Sacar {book} de la biblioteca|Buscar el {thing}|Reponer {goods}|Ordenar las fotos de {town}|Regar el {plant}"
notes:
  - "Libros que me gustaron: {book}, por el ambiente. {book2}, aunque es largo."
  - "Notas de {topic}: Mejor despacio. Según {friend}, el primer año es el más duro."
  - "Excursión a {town}: El {sight} fue {praise}. Buena panadería detrás de la plaza."
  - "Mi {dish}: Fuego lento y sin prisa. Mejor al día siguiente."
  - "Diario del jardín: Al {plant} le gusta la sombra. El {plant2} no aguantó el viento."
  - "Ideas sobre {work}: De un {medium}. Las buenas ideas suelen ser viejas ideas mejor contadas."
