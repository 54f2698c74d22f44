import { type LetterRule } from './rule';

export const OTHERS: LetterRule[] = [{id:'gua-guo',name:'gua y guo',text:'Delante de a y de o, la u que sigue a la g ya suena por sí sola, y no lleva puntos.',examples:'agua antiguo guante',doubts:['gua'],writes:'u',where:/_/},{
id: 'mp-mb', name: 'm ante p y b', text: 'Delante de p y de b se escribe m, y no n, menos en alguna palabra de otra lengua.', examples: 'campo tiempo sombra',  writes: 'm', where: /_[pb]/, doubts: ['mn'], except: 'input',},
{
id: 'n-ante-v', name: 'n ante v', text: 'Delante de v se escribe n, y no m.', examples: 'invierno enviar tranvía',  writes: 'n', where: /_v/, doubts: ['mn'], },
{
id: 'rr', name: 'rr entre vocales', text: 'Entre dos vocales, el sonido fuerte de la r se escribe rr.', examples: 'perro torre arroz',  writes: 'rr', where: /[aeiouáéíóú]_[aeiouáéíóú]/, doubts: ['rr'], },
{
id: 'r-sola', name: 'r fuerte con una sola r', text: 'Al empezar una palabra, y después de n, l o s, se escribe una sola r, aunque suene fuerte.', examples: 'ratón sonrisa alrededor',  writes: 'r', where: /(^|[nls])_/, doubts: ['rr'], },
{
id: 'que-qui', name: 'que y qui', text: 'Delante de e o de i, la c no suena como en «casa»: para ese sonido se suele escribir qu.', examples: 'queso parque máquina',  writes: 'qu', where: /_/, doubts: ['qu'], not: 'c', },
{
id: 'expl', name: 'expl- y expr-', text: 'Casi todas las palabras que empiezan por expl- o expr- se escriben con x.', examples: 'explicar explorar expresar',  writes: 'x', where: /^e_p[lr]/, doubts: ['xs'], except: 'espleni* esplique espray espráis esplend* espléndid* espliego esprint*',}];
