# Released: a changed word here changes worlds that tasks have pinned. See ../phrases.py for the notation.
given: Adriana Afonso Alice Amélia Anselmo Artur Benedita Bernardo Bruna Caetano Carlota Cecília Dinis Diogo Dulce Edgar Elisa Fabiana Fausto Filipa Gilberto Graça Heitor Helena Henrique Iara Isaura Jaime Joana Leandro Leonor Lúcia Marcelo Matilde Moacir Natália Nélson Odete Otávio Patrícia Raul Renata Rodrigo Sílvia Simão Tânia Tiago Valter Vera Zélia
family: Abreu Amaral Antunes Azevedo Barreto Bastos Brandão Caldeira Carvalho Coutinho Damasceno Esteves Falcão Figueiredo Fonseca Galvão Guerreiro Henriques Lacerda Leitão Macedo Magalhães Meireles Moura Nogueira Novais Paiva Peixoto Pimentel Queirós Rebelo Sampaio Seixas Simões Tavares Teixeira Valente Vasconcelos Viana Xavier
slots:
  town: Águas Mansas|Alvorada|Belmonte Novo|Campo Sereno|Casal do Rio|Fonte Clara|Lagoa Funda|Miravale|Monte Alvo|Olival Velho|Pedra Alta|Ponte Branca|Porto Sereno|Ribeira Doce|Rio Manso|Santa Luzia|Serra Azul|Torre Nova|Vale Formoso|Vila Serena|Vista Larga|Pinhal Novo|Moinhos|Salgueiral|Areia Branca
  book: “[O Jardim|A Casa|A Ilha|O Verão|O Mapa|A Luz|O Farol|A Hora|O Caminho|A Canção] [dos Barqueiros|de Vidro|do Norte|das Irmãs|de Papel|da Névoa|do Relojoeiro|sem Nome|das Marés|de Sal]”
  dish: sopa de lentilhas|torta de limão|feijoada|canja|sopa de abóbora|caldeirada|broa de milho|compota de ameixa|salada de grão|mousse de chocolate|moqueca|empada de galinha|marmelada|bacalhoada|torta de laranja|sopa de legumes
  plant: alecrim|jasmim|tomilho|manjericão|loureiro|gerânio|limoeiro|bambu|hibisco|funcho|craveiro|antúrio
  bird: martim-pescador|pica-pau|falcão|pintassilgo|gavião|melro|mocho|rouxinol|pato-bravo|canário
  thing: guarda-chuva|cachecol|caderno|carregador|gorro|casaco|chapéu|capacete|estojo|lenço
  goods: meias de lã|café em grão|lâmpadas|panos de cozinha|lápis|azeite|pilhas|sabonete|velas|chá verde|postais|vasos|chocolate|sementes
  topic: fotografia|história local|panificação|astronomia|observação de aves|xadrez|cerâmica|jazz|ciclismo|jardinagem|caligrafia|caminhadas|cinema mudo
  work: vida profissional
  medium: podcast|documentário|artigo|programa|ensaio|debate
  sight: moinho|mercado|farol|jardim botânico|castelo|coreto|aqueduto|forte|convento
  praise: uma maravilha|uma boa surpresa|um sucesso|um prazer|excelente|uma delícia
shops: ["{family} & {family2}", "[Armazém|Bazar|Mercearia] {town}", "Casa {family}"]
papers: ["[Correio|Gazeta|Voz] de {town}", "Cadernos {family}", "[Biblioteca|Amigos|Clube] de {town}"]
shop_boxes: pedidos loja ola vendas
paper_boxes: redacao boletim ola noticias
greeting: "[Olá, {you},|Bom dia, {you},|Boa tarde, {you},|Olá,]"
closing: "[Um abraço,|Até breve,|Tudo de bom,|Cumprimentos,|Abraços,]\n{me}"
formal_greeting: "[Bom dia,|Olá, {you},|Olá,]"
formal_closing: "[Atenciosamente,|Com os melhores cumprimentos,|Cordialmente,]\n{org}"
reply: "Re: "
decimal: ","
money_words: recibo fatura despesa gasto compra encomenda pedido reembols orcamento assinatura
newsletter_words: boletim newsletter subscri
threads:
  - |
    [{book}|Terminei {book}|Sobre {book}]
    [Finalmente terminei|Acabei de ler] {book}. As primeiras {big} páginas são lentas, depois não consegui largar. Não esperava nada aquele final. Há muito que não lia algo tão bom.
    [Comigo foi igual|Eu também gostei]. O que mais me ficou foram os capítulos da irmã. Dizem que os livros anteriores são muito diferentes.
    São, e mais fracos. Este fica na estante.
  - |
    [Receita de {dish}|A {dish}|A {dish} de {friend}]
    Experimentei fazer a {dish} de {friend} e ficou {praise}. O segredo parece ser pouco calor e muita paciência. Simplifiquei a receita e ninguém notou. À noite já não havia nada.
    A minha nunca fica assim, é bom saber. Deve ser falta de paciência. A minha avó fazia tudo sem pesar nada.
    A paciência é quase tudo. As duas primeiras tentativas nem dava para mostrar.
  - |
    [De volta de {town}|Um dia em {town}|O {sight} de {town}]
    Passei um dia em {town} e foi {praise}. O {sight} foi restaurado desde a minha última visita. Choveu durante uma hora, que passei numa padaria. Já não me lembrava de como as ruas são íngremes.
    Não vou a {town} há {n} anos. Ainda bem que o {sight} continua de pé. Em criança ia lá todos os verões.
    O resto quase não mudou. Até a placa da padaria é a mesma.
  - |
    [O {thing} apareceu|Achado: um {thing}|O mistério do {thing}]
    O {thing} estava [atrás do armário|debaixo do sofá|na mala errada] e já voltou ao seu lugar. Pelo visto, estava lá há semanas. Um mistério a menos. Eu já tinha desistido.
    [Bom achado|Belo trabalho de detetive]. Essas coisas têm vida própria. O meu desapareceu um inverno inteiro.
    Acontece aos melhores.
  - |
    [Um bom {medium} sobre {topic}|{topic}: um {medium}|Mais sobre {topic}]
    Descobri um {medium} sobre {topic}. Demora a arrancar, mas a segunda metade é {praise}. Conta como as pessoas faziam há cem anos. Eu não sabia quase nada daquilo.
    Conheço e gostei muito. É raro explicarem o assunto sem vaidade. A parte dos principiantes é bem verdade.
    Também é a minha parte preferida.
  - |
    [Um {bird}!|Um {bird} perto de {town}|O {bird} desta manhã]
    Vi um {bird} [junto ao rio|na beira do bosque|no meio do caminho] perto de {town}. Ficou parado um minuto e fugiu assim que peguei no telefone. Na foto aparece uma mancha cinzenta. Não tenho mais provas.
    [Que sorte|Eu acredito]. Só vi um na vida, há anos. Aqui só há pombos.
    Vou guardar a mancha com carinho.
  - |
    [O {plant} sobreviveu|Notícias do {plant}|O {plant} de {friend}]
    O {plant} que {friend} me deu afinal sobreviveu. Tem {n} folhas novas. Parece que bastou tirá-lo de perto da janela. Eu regava muito mais do que devia.
    [Que bom|Planta valente]. Ficam melhor quando nos esquecemos delas. O meu tomou conta de um canto inteiro.
    Fica então o abandono.
  - |
    [{work}, ontem e hoje|Um velho {medium} sobre {work}|{work}, segundo {friend}]
    {friend} desenterrou um velho {medium} sobre {work} que me fez sorrir. Metade do que previa nunca aconteceu. A outra metade é tão comum que ninguém fala nisso. As queixas não mudaram uma vírgula.
    Era mesmo assim que se falava. Sabe-se lá quais das nossas certezas vão ter graça um dia. Quase todas, imagino.
    Quase todas, sim. No fundo é um consolo.
  - |
    [Fotos de {town}|Fotos antigas de {town}|{friend} em {town}]
    Estive vendo as fotos que {friend} tirou em {town}. Há uma linda do {sight} no nevoeiro. Outras {big} são do mesmo cão. Uma noite muito bem perdida.
    A do nevoeiro também é a minha preferida. {friend} tem bom olho. O cão sabia muito bem que era admirado.
    Tem ar de profissional.
  - |
    [Lembranças de {friend}|Encontrei {friend}|Acaso em {town}]
    Encontrei {friend} em {town}, que manda lembranças. Ficamos meia hora de conversa na rua. A paixão mais recente: {topic}. Parece que lhe faz bem.
    Que bom. Deve fazer {n} anos que não nos falamos. Havia sempre uma paixão nova.
    Há coisas que felizmente não mudam.
  - |
    [A volta a {town}|{town} a pé|Pernas cansadas depois de {town}]
    Acabei por fazer a volta grande de {town}. Foram {n} horas, contando o engano junto ao {sight}. A vista lá de cima foi {praise}. Os meus joelhos têm outra opinião.
    Todos se enganam ali. A placa aponta para um muro desde sempre. Parabéns pela subida.
    Isso já me consola.
  - |
    [O concerto em {town}|Música no {sight}|{friend} cantou]
    O concerto em {town} foi {praise}. {friend} tinha um pequeno solo e cantou lindamente. A sala estava gelada, por isso todos aplaudiram com força. Houve {n} peças que eu não conhecia.
    Ainda bem que deu tudo certo. {friend} ensaiou durante meses. Naquela sala faz frio até no verão.
    Não tirei o casaco do princípio ao fim.
  - |
    [{book} no cinema|O filme de {book}]
    Vi o filme de {book} e ainda não sei o que pensar. As imagens são magníficas. Cortaram o meio todo e acrescentaram um cavalo. A música faz boa parte do trabalho.
    Eu gostei do cavalo. O melhor é ver como outra história com o mesmo título. {friend} dormiu quase o tempo todo.
    Talvez tenha sido o mais sensato.
  - |
    [Primeiros passos em {topic}|{topic}, semana {n}|Novo passatempo: {topic}]
    Dei os primeiros passos em {topic}, com resultados variados. É muito mais difícil do que parece. Mesmo assim, uma hora passa num instante. Faz bem fazer mal uma coisa sem importância.
    É esse o espírito. No primeiro ano ninguém acerta. Os meus começos estão bem escondidos.
    Os meus vão fazer companhia.
  - |
    [Que tempo|Trovoada em {town}|Arco-íris sobre o {sight}]
    Tivemos um céu incrível sobre {town}. Passou de negro a dourado em dez minutos. As pessoas saíam das lojas só para ver. Depois veio o dilúvio, claro.
    Aqui só chegou o dilúvio. Bastou ir da porta ao portão para molhar tudo. Pelo menos o jardim agradeceu.
    Há males que vêm por bem.
  - |
    [O quiz de {town}|Quiz: {big} pontos|Derrota honrosa]
    Fizemos {big} pontos no quiz, e não chegou. O que nos salvou do último lugar foram as perguntas sobre {topic}. {friend} sabia todos os rios da Europa e mais nada. Boa noite, apesar de tudo.
    Uma derrota digna. Há sempre alguém que sabe os rios. Eu só sirvo para novelas antigas.
    Teria sido uma boa ajuda.
asides:
  - Entretanto comecei {book}. É cedo para dizer, mas o início promete.
  - "[Por aqui tudo bem|Por aqui tudo calmo]. O {plant} está ótimo e os vizinhos finalmente acabaram o telhado."
  - Fiz {dish} pela primeira vez em anos. Não ficou como eu me lembrava, mas durou pouco.
  - "{friend} agora só lê sobre {topic} e não fala de outra coisa. É bastante contagioso."
  - Há pouco passei por {town}. O {sight} estava cheio de andaimes, mas a praça estava bonita.
  - Ultimamente anda por aqui um {bird}. Ouço muito mais do que vejo.
  - Outro dia dei com um {medium} sobre {work}. Nada de novo, mas bem contado.
  - Tenho caminhado mais e olhado menos para o telefone. Ainda não sou uma pessoa melhor.
  - O café da esquina mudou de dono outra vez. O café é melhor e as cadeiras são piores.
  - Numa tarde de chuva arrumei os livros por cores. Ficou lindo e não encontro nada.
  - Alguém na rua começou a aprender trompete. Há progressos, de certa forma.
stories:
  - "[Telhado novo para o {sight}|O {sight} de {town}, restaurado]: Após {n} anos, terminaram as obras do {sight} de {town}. Quase toda a pintura foi feita por voluntários. Numa parede apareceu uma garrafa com o recado de um pedreiro."
  - "[O {bird} está de volta|Bom ano para o {bird}]: Perto de {town}, o {bird} foi visto {big} vezes nesta temporada. É o número mais alto desde o início das contagens. A razão será a água mais limpa."
  - "[Elogio da {dish}|A {dish} de três maneiras]: Cada família faz a {dish} à sua maneira, e todas têm razão. Provamos {n} receitas de leitores. Ganhou a mais simples."
  - "[Lemos {book}|Crítica de {book}]: {book} fala em voz baixa de partir e de voltar. A nossa crítica achou o livro lento e depois irresistível. O último capítulo divide a redação."
  - "[Uma vida de {topic}|{friend} fala de {topic}]: {friend} começou em {topic} por acaso há {big} anos. Conversamos sobre os primeiros tropeços. O melhor, diz, aprende-se olhando os outros."
  - "[Como cuidar do {plant}|O segredo do {plant}]: O {plant} perdoa mais do que se pensa. Quase todas as perdas vêm do excesso de água. O de uma leitora vive no mesmo vaso há {n} anos."
  - "[{work}, o que mudou|Breve história, {work}]: {n} pessoas recordam {big} anos de {work}. As ferramentas estão irreconhecíveis. As alegrias continuam as mesmas."
  - "[Uma tarde em {town}|{town} pelas vielas]: {town} pede um passeio sem pressa. O nosso cronista saiu do {sight} e perdeu-se com gosto. A casa mais antiga fica atrás da estação."
  - "[Cinco mitos sobre {topic}|Cartas sobre {topic}]: Muito do que se diz sobre {topic} é lenda. O equipamento caro conta menos do que parece. A constância conta bem mais."
notices:
  - "[{org} de cara nova|O nosso novo logotipo]: Renovamos o logotipo e as cores. Os anteriores serviram {big} anos. As pessoas são as de sempre."
  - "[Corremos em {town}|{org} na corrida de {town}]: {n} colegas participaram na corrida de {town}. Todos chegaram ao fim, uns com mais elegância do que outros. Agradecemos a quem foi apoiar."
  - "[Abelhas em {org}|O nosso jardim no terraço]: O nosso terraço tem agora {n} colmeias e um {plant}. As abelhas adaptaram-se bem. O primeiro mel foi para a copa."
  - "[O nosso concurso de fotografia|A foto vencedora de {town}]: O nosso concurso de fotografia foi ganho por uma vista do {sight} de {town}. Houve {big} participações. Já está pendurada na entrada."
  - "[Árvores para {town}|Plantamos {big} árvores]: O nosso pessoal plantou {big} árvores perto de {town}. Choveu do princípio ao fim. As mudas, pelo menos, adoraram."
  - "[Do nosso arquivo|{org} olha para trás]: Ao arrumar um depósito encontramos um álbum dos nossos primeiros tempos. Os móveis mudaram mais do que os sorrisos. Algumas páginas estão no nosso site."
  - "[Retrato de {friend}|Nos bastidores com {friend}]: A nossa série sobre quem não se vê apresenta {friend}. Fora do trabalho, gosta de tudo sobre {topic}. A sua {dish} também é famosa na casa."
  - "[A nossa estante|O que lê {org}]: A nossa estante de trocas já passa dos {big} títulos. O mais requisitado é {book}. Ninguém confessou ainda os livros de cozinha."
  - "[Visita da escola de {town}|Jovens visitantes em {org}]: Uma turma de {town} veio ver o que fazemos o dia inteiro. Trazia {big} perguntas, quase todas sobre o almoço. Os desenhos alegram o nosso corredor."
footer: "[Esta mensagem é apenas informativa.|Recebe esta mensagem por estar na lista de {org}.|Agradecemos a leitura.]"
receipts:
  - "[O seu recibo de {org}|Recibo {ref}|Agradecemos a compra de {goods}]: Recebemos {amount} pelo pedido {ref} ({goods}). Está tudo pago. Agradecemos a preferência."
  - "[Entregue, {goods}|O pedido {ref} chegou|O seu pedido de {goods} em {org}]: O seu pedido de {goods} foi entregue. Tinha o número {ref}. A embalagem pode ser reciclada com o papel."
attached: "[Segue em anexo uma coisa de que gostei.|O anexo é só por curiosidade.]"
formal_attached: "[Segue em anexo um pouco de leitura.|O anexo é apenas uma curiosidade.]"
documents:
  - "Lista de leituras: {book}|{book2}|História de {town}"
  - "Passeios por {town}: Até ao {sight} e volta|Pelo rio até {town2}|O caminho da serra"
  - "Aves vistas em {town}: {bird}|{bird2}"
  - "Pratos preferidos: {dish}|{dish2}"
chat:
  - "Vi um {bird} no caminho.|[Que sorte.|Eu só vi trânsito.]"
  - "A {dish} de {friend} estava {praise}.|[Estava, eu repeti.|Quando cheguei já não havia.]"
  - "Acabei {book}. Que final.|[Ainda estou no meio.|Fiquei dias com aquilo na cabeça.]"
  - "O {thing} voltou para o dono.|[Final feliz.|Já era tempo.]"
  - "Bom {medium} ontem sobre {topic}.|[Só vi o fim.|{friend} diz o mesmo.]"
  - "De volta de {town}. O {sight} vale a pena.|[Que bom.|Sempre quis ir lá.]"
  - "O {plant} da janela tem uma folha nova.|[Contra todas as previsões.|O abandono faz bem.]"
  - "Li um texto antigo sobre {work}. Nada muda.|[Só a letra.|No fundo é um consolo.]"
events: "Café com {friend}|Passeio ao {sight}|Chamada com {friend}|Leitura: {topic}|Almoço com {friend}@13|Palestra sobre {topic}|Biblioteca|Natação|Feira de {town}|Cinema: {book}@19|Ler sobre {work}|Fazer {dish}@19|Cabeleireiro|Concerto em {town}@20"
reminders: "Mudar o {plant} de vaso|Experimentar fazer {dish}|Procurar {book} na biblioteca|Procurar o {thing}|Repor {goods}|Organizar as fotos de {town}|Regar o {plant}"
notes:
  - "Livros de que gostei: {book}, pelo ambiente. {book2}, apesar de longo."
  - "Notas de {topic}: Devagar é melhor. Segundo {friend}, o primeiro ano é o mais difícil."
  - "Passeio a {town}: O {sight} foi {praise}. Boa padaria atrás da praça."
  - "A minha {dish}: Pouco calor e sem pressa. Melhor no dia seguinte."
  - "Diário do jardim: O {plant} gosta de sombra. O {plant2} não resistiu ao vento."
  - "Ideias sobre {work}: De um {medium}. As boas ideias costumam ser velhas ideias mais bem contadas."
